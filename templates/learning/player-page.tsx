import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ActivityPlace } from '#shared/curriculum/outline.ts';
import { areaOfActivity } from '#shared/kit/areas.ts';
import type { PlayableActivity } from '#shared/learning/api.ts';
import type { Mastery } from '#shared/learning/mastery.ts';
import type { ActivityProgress } from '#shared/learning/progress.ts';
import { learningAppWidget, type SetWork, videoContentWidget } from '#shared/learning/widgets.ts';
import type { PageContent } from '../layouts/document.tsx';
import { Widget } from '../parts/widget.tsx';

interface Player {
  place: ActivityPlace;
  activity: PlayableActivity;
  progress: ActivityProgress[];
  mastery: Mastery[];
  setWork?: SetWork;
}

/** Notes travel as the placeholder's own HTML, so that they can be read before any script has run. */
export function playerPage({ place, activity, progress, mastery, setWork }: Player): PageContent {
  const { type, title, video, run } = activity;
  const isNotes = type === 'resource';
  const shown = { ...activity, html: isNotes ? null : activity.html, run: video ? null : run, video: null };
  const body = (
    <div className="player">
      {video && <Widget of={videoContentWidget} props={{ activity, video, run }} />}
      <Widget
        of={learningAppWidget}
        props={{ activity: shown, standard: place.standard, progress, mastery, setWork }}
      >
        {isNotes && <Notes {...activity} />}
      </Widget>
    </div>
  );
  return {
    title,
    section: setWork ? '/classes' : '/subjects',
    area: areaOfActivity(activity.type),
    layout: 'full',
    body,
    admits: admittedByPlayer(activity),
  };
}

export function admittedByPlayer({ link }: PlayableActivity): PageContent['admits'] {
  return { grapher: true, embeds: link?.isEmbedded ? new URL(link.url).origin : undefined };
}

export function Notes({ title, html, attachments }: PlayableActivity): ReactNode {
  return (
    <article className="card notes">
      <h1>{title}</h1>
      <div className="prose" dangerouslySetInnerHTML={{ __html: html ?? '' }} />
      {attachments.length > 0 && (
        <div className="cluster card-action">
          {attachments.map((attachment) => (
            <a key={attachment.url} className="button" data-variant="white" href={attachment.url} download>
              <Download aria-hidden />
              {attachment.title}
            </a>
          ))}
        </div>
      )}
    </article>
  );
}
