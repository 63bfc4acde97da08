import type { ReactNode } from 'react';
import { activityTypeNames, standardLabel } from '#shared/curriculum/outline.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import type { PlayableActivity } from '#shared/learning/api.ts';
import type { Editing } from '#shared/studio/editing-api.ts';
import { editorUrl, studioUrl } from '#shared/studio/urls.ts';
import {
  contentCreationWidget,
  editorWarningWidget,
  type OpenDraft,
  playerPreviewWidget,
  questionPreviewWidget,
  videoUploadWidget,
} from '#shared/studio/widgets.ts';
import type { PageContent } from '../layouts/document.tsx';
import { admittedByPlayer, Notes } from '../learning/player-page.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Widget } from '../parts/widget.tsx';

export interface ActivityInStudio {
  standard: { name: string; number: string };
  activity: OpenDraft;
}

export function editorPage(open: ActivityInStudio, editing: Editing): PageContent {
  const { activity } = open;
  const editor =
    activity.document.type === 'video' ? (
      <Widget of={videoUploadWidget} props={{ activity }} />
    ) : (
      <Widget of={contentCreationWidget} props={{ activity }} />
    );
  return within(
    open,
    undefined,
    <>
      <Widget of={editorWarningWidget} props={{ activityId: activity.id, editing }} />
      {editor}
    </>,
  );
}

export function playerPreviewPage(
  open: ActivityInStudio,
  playable: PlayableActivity | { faults: string[] },
): PageContent {
  const notice = (
    <div className="notice spread" data-tone="info">
      This is the draft, as a student would get it. Nothing that you do here is recorded.
      <a href={editorUrl(open.activity)}>Back to the editor</a>
    </div>
  );
  if ('faults' in playable)
    return {
      ...within(
        open,
        'Preview',
        <>
          {notice}
          <Unfinished faults={playable.faults} />
        </>,
      ),
      layout: 'reading',
    };
  const isNotes = playable.type === 'resource';
  const player = (
    <Widget
      of={playerPreviewWidget}
      props={{ activity: { ...playable, html: isNotes ? null : playable.html } }}
    >
      {isNotes && <Notes {...playable} />}
    </Widget>
  );
  return {
    ...within(
      open,
      'Preview',
      <>
        {notice}
        {player}
      </>,
    ),
    layout: 'reading',
    admits: admittedByPlayer(playable),
  };
}

export function questionPreviewPage(
  open: ActivityInStudio,
  slug: string,
  props: PropsOf<typeof questionPreviewWidget>,
): PageContent {
  const body = (
    <>
      <PageHeading
        title="Try this question"
        lead="Roll new numbers and test answers against the draft’s key."
      >
        <a className="button" data-variant="white" href={editorUrl(open.activity, slug)}>
          Edit it
        </a>
      </PageHeading>
      <Widget of={questionPreviewWidget} props={props} />
    </>
  );
  return { ...within(open, 'Try a question', body), layout: 'reading' };
}

function Unfinished({ faults }: { faults: string[] }): ReactNode {
  return (
    <div className="card prose">
      <h1>Finish these to see the preview</h1>
      <ul>
        {faults.map((fault) => (
          <li key={fault}>{fault}</li>
        ))}
      </ul>
    </div>
  );
}

function within(
  { standard, activity }: ActivityInStudio,
  page: string | undefined,
  body: ReactNode,
): PageContent {
  const name = activity.document.title || activityTypeNames[activity.document.type];
  return {
    title: page ? `${page}: ${name}` : name,
    section: studioUrl,
    breadcrumbs: [
      { id: 'studio', label: 'Studio', url: studioUrl },
      { id: 'standard', label: standardLabel(standard), url: activity.outlineUrl },
      { id: 'activity', label: name, url: page && editorUrl(activity) },
      ...(page ? [{ id: 'page', label: page }] : []),
    ],
    body,
  };
}
