import type { ReactNode } from 'react';
import { placesIn, standardLabel } from '#shared/curriculum/outline.ts';
import { activityUrl, standardUrl } from '#shared/curriculum/urls.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { learningAppWidget } from '#shared/learning/widgets.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useAppSelector } from '../store.ts';
import { Activity } from './activities/activity.tsx';
import { Quiz } from './activities/quiz.tsx';
import { masteryReceived } from './mastery-slice.ts';
import { Outline } from './outline.tsx';
import { progressReceived } from './progress-slice.ts';
import { useReloadAfterLeftovers } from './runs/use-run.ts';
import { useReportUrl } from './runs/shown-question.ts';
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
        <Activity activity={activity} notesHtml={html} next={next}>
          {activity.run && (
            <Quiz place={place} firstRun={activity.run} schedule={activity.schedule} next={next} />
          )}
        </Activity>
        <Tools reportUrl={useReportUrl(activity.id)} />
      </div>
      <Outline place={place} setWork={setWork} />
    </>
  );
}
