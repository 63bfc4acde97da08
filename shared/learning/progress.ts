import * as z from 'zod/mini';
import { activitiesOf, type ActivityOutline } from '#shared/curriculum/outline.ts';
import { id, moment } from '#shared/kit/fields.ts';
import { roundedMean } from '#shared/kit/lists.ts';
import { percentage } from '#shared/kit/text.ts';
import type { Tone } from '#shared/kit/theme.ts';
import type { Outcome } from './question-state.ts';

/** What one member has done with one activity. `highScore` is a percentage, and only quizzes have one. */
export const activityProgress = z.object({
  activityId: id,
  completedActivity: z.boolean(),
  highScore: z.nullable(z.int()),
  openedAt: moment,
});

export type ActivityProgress = z.output<typeof activityProgress>;
export type ProgressByActivity = Partial<Record<number, ActivityProgress>>;

export interface WorkDone {
  activityId: number;
  /** In milliseconds. */
  doneAt: number;
  score: number | null;
}

export interface RolledUp {
  completed: number;
  total: number;
  /** The mean of the high scores of the finished quizzes. */
  highScore: number | null;
  /** The activity opened last. */
  recentActivityId: number | null;
  /** Where to carry on: the first unfinished activity from the recent one, wrapping round. */
  activeActivityId: number | null;
}

export function byActivity(records: ActivityProgress[]): ProgressByActivity {
  return Object.fromEntries(records.map((record) => [record.activityId, record]));
}

/** Counts are always derived from the activities, so they stay true when lessons are added or retired. */
export function rollUp(part: Parameters<typeof activitiesOf>[0], progress: ProgressByActivity): RolledUp {
  const activities = activitiesOf(part);
  // A dashboard rolls up hundreds of parts, and `flatMap` is several times slower than `map` with `filter`.
  const records = activities.map(({ id }) => progress[id]).filter((record) => record !== undefined);
  const recentActivityId = mostRecent(records)?.activityId ?? null;
  return {
    completed: records.filter((record) => record.completedActivity).length,
    total: activities.length,
    highScore: roundedMean(records.map((record) => record.highScore).filter((score) => score !== null)),
    recentActivityId,
    activeActivityId: firstUnfinished(activities, recentActivityId, progress)?.id ?? null,
  };
}

export function mostRecent<Opened extends { openedAt: string }>(records: Opened[]): Opened | undefined {
  return records.reduce<Opened | undefined>(
    (latest, record) => (latest && latest.openedAt >= record.openedAt ? latest : record),
    undefined,
  );
}

/** The share of a run's questions that were right on the first try. What a student marks themselves has no score. */
export function quizScore(outcomes: Outcome[]): number | null {
  const marked = outcomes.filter((outcome) => outcome !== 'self-marked');
  return marked.length === 0
    ? null
    : percentage(marked.filter((outcome) => outcome === 'right').length, marked.length);
}

export function scoreTone(score: number): Tone {
  if (score >= 80) return 'success';
  return score >= 50 ? 'warning' : 'error';
}

function firstUnfinished(
  activities: readonly ActivityOutline[],
  fromId: number | null,
  progress: ProgressByActivity,
): ActivityOutline | undefined {
  const start = Math.max(
    0,
    activities.findIndex((activity) => activity.id === fromId),
  );
  const inTurn = [...activities.slice(start), ...activities.slice(0, start)];
  return inTurn.find((activity) => !progress[activity.id]?.completedActivity);
}
