import { activityContent, currentQuestions } from '#server/domains/curriculum/index.ts';
import { db } from '#server/platform/db/index.ts';
import { type ActivityPlace, isCompletedByAnswers } from '#shared/curriculum/outline.ts';
import { conflict, orNotFound } from '#shared/kit/errors.ts';
import { inTurn } from '#shared/kit/lists.ts';
import type { RunState } from '#shared/learning/api.ts';
import { asLearner, type Run, runColumns, startRun, stateOfRun } from './runs.ts';

/**
 * The latest run, finished or not, so that a reload never loses the student's place. Null if it asks nothing.
 * Call it as the learner, so that two tabs cannot each start one.
 */
export async function resumeActivity(memberId: number, place: ActivityPlace): Promise<RunState | null> {
  const run = (await latestRun(memberId, place)) ?? (await newRun(memberId, place));
  return run ? stateOfRun(run) : null;
}

export async function restartQuiz(memberId: number, place: ActivityPlace): Promise<RunState> {
  if (!isCompletedByAnswers(place.activity)) throw conflict('That activity is not a quiz.');
  return asLearner(memberId, async () => {
    const latest = await latestRun(memberId, place);
    return stateOfRun(latest && !latest.finishedAt ? latest : orNotFound(await newRun(memberId, place)));
  });
}

/** Starts a quiz afresh if it was last finished before a moment. */
export async function restartIfOlder(memberId: number, place: ActivityPlace, moment: Date): Promise<void> {
  const finishedAt = isCompletedByAnswers(place.activity) && (await latestRun(memberId, place))?.finishedAt;
  if (finishedAt && finishedAt < moment) await restartQuiz(memberId, place);
}

function latestRun(memberId: number, { activity }: ActivityPlace): Promise<Run | undefined> {
  return db()
    .selectFrom('runs')
    .select(runColumns)
    .where('memberId', '=', memberId)
    .where('activityId', '=', activity.id)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
}

async function newRun(memberId: number, { activity, subSkill }: ActivityPlace): Promise<Run | undefined> {
  const questions = await currentQuestions([activity.id]);
  if (questions.length === 0) return undefined;
  const { ask = questions.length } = await activityContent(activity.id);
  // A quiz with more questions than it asks carries on from where the student's last run stopped.
  const first = ask < questions.length ? ask * (await runsSoFar(memberId, activity.id)) : 0;
  const chosen = inTurn(questions, ask, first).map(({ revisionId }) => ({
    revisionId,
    subSkillId: subSkill.id,
  }));
  return startRun({ memberId, kind: 'activity', activityId: activity.id }, chosen);
}

async function runsSoFar(memberId: number, activityId: number): Promise<number> {
  const { count } = await db()
    .selectFrom('runs')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('memberId', '=', memberId)
    .where('activityId', '=', activityId)
    .executeTakeFirstOrThrow();
  return count;
}
