import type { ReactNode } from 'react';
import { type ActivityPlace, placesIn, standardLabel } from '#shared/curriculum/outline.ts';
import { activityUrl, standardUrl } from '#shared/curriculum/urls.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import type { PlayableActivity } from '#shared/learning/api.ts';
import { learningAppWidget } from '#shared/learning/widgets.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useAppSelector } from '../store.ts';
import { Flashcards } from './activities/flashcards.tsx';
import { LinkedPage } from './activities/linked-page.tsx';
import { type NextLink, Onward } from './activities/onward.tsx';
import { Notes } from './activities/notes.tsx';
import { Quiz } from './activities/quiz.tsx';
import { masteryReceived } from './mastery-slice.ts';
import { Outline } from './outline.tsx';
import { progressReceived } from './progress-slice.ts';
import { useReloadAfterLeftovers } from './runs/use-run.ts';
import { standardAdded } from './standards-slice.ts';
import { Tools } from './tools/tools.tsx';

export const widget = defineWidget(learningAppWidget, LearningApp, ({ standard, progress, mastery }) => [
  standardAdded(standard),
  progressReceived(progress),
  masteryReceived(mastery),
]);

function LearningApp({
  activity,
  standard: { id },
  setWork,
  html,
}: PropsOf<typeof learningAppWidget> & { html: string }): ReactNode {
  const standard = orNotFound(useAppSelector((state) => state.standards[id]));
  const places = placesIn(standard);
  const index = places.findIndex((place) => place.activity.id === activity.id);
  const place = orNotFound(places[index]);
  const following = places[index + 1]?.activity;
  const inSequence = following
    ? { title: following.title, url: activityUrl(following) }
    : { title: `Back to ${standardLabel(standard)}`, url: standardUrl(standard) };
  const next = setWork?.next ?? inSequence;
  useReloadAfterLeftovers();

  return (
    <>
      <div className="player-stage stack">
        <Activity activity={activity} place={place} notesHtml={html} next={next} />
        <Tools reportSubject={`Mistake in ${standard.number}, ${place.skill.title}, ${activity.title}`} />
      </div>
      <Outline place={place} setWork={setWork} />
    </>
  );
}

interface ActivityProps {
  activity: PlayableActivity;
  place: ActivityPlace;
  notesHtml: string;
  next: NextLink;
}

function Activity({ activity, place, notesHtml, next }: ActivityProps): ReactNode {
  if (activity.type === 'resource') return <Notes activityId={activity.id} html={notesHtml} next={next} />;
  if (activity.link) return <LinkedPage activity={activity} link={activity.link} next={next} />;
  const introduction = activity.html && (
    <div className="prose muted" dangerouslySetInnerHTML={{ __html: activity.html }} />
  );
  // A video is a widget of its own, above this one.
  if (activity.type === 'video')
    return (
      <>
        {introduction}
        <Onward activityId={activity.id} next={next} action="Mark as watched and continue" />
      </>
    );
  return (
    <>
      <h1 className="visually-hidden">{activity.title}</h1>
      {introduction}
      {activity.run ? (
        <Quiz place={place} firstRun={activity.run} next={next} />
      ) : (
        <Flashcards activity={activity} next={next} />
      )}
    </>
  );
}
