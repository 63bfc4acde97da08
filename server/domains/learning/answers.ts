import type { Insertable } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { catalogue } from '#server/domains/curriculum/index.ts';
import { now } from '#server/platform/clock.ts';
import { compiledOnce } from '#server/platform/db/compiled-once.ts';
import { db } from '#server/platform/db/index.ts';
import { recordEvent } from '#server/platform/events.ts';
import { isCompletedByAnswers } from '#shared/curriculum/outline.ts';
import { areaOfActivity } from '#shared/kit/areas.ts';
import { conflict, invalid, orNotFound } from '#shared/kit/errors.ts';
import type { GivenAnswer, RunUpdate } from '#shared/learning/api.ts';
import type { Mastery } from '#shared/learning/mastery.ts';
import { type ActivityProgress, quizScore } from '#shared/learning/progress.ts';
import { isFinished, notYetGrade } from '#shared/learning/question-state.ts';
import { questionType } from '#shared/questions/registry.ts';
import { recordFirstTry } from './mastery.ts';
import { advancePlacement } from './placement.ts';
import { recordCompletion } from './progress.ts';
import { activityOf, asLearner, hintsCounted, questionsInRun, type Run, type RunQuestion } from './runs.ts';
import { judge, outcomeOf, stateOf, type Try } from './served-question.ts';

export function answerQuestion(
  run: Run,
  position: number,
  { tryNumber, response }: GivenAnswer,
): Promise<RunUpdate> {
  return asLearner(run.memberId, async () => {
    if (run.kind === 'test') throw conflict('A practice test is marked when it is handed in.');
    const questions = await questionsInRun(run);
    const served = orNotFound(questions[position]);
    if (tryNumber <= served.tries.length || outcomeOf(served) !== 'open')
      return updateOn(run, questions, served);
    if (tryNumber > served.tries.length + 1)
      throw conflict('An earlier try has not arrived. Reload the page.');

    const result = judge(served, response);
    if ('advice' in result) return { ...(await updateOn(run, questions, served)), advice: result.advice };
    await storeTry(run, served, result);
    const mastery = await countTowardsSecure(run, served);
    const onward = run.kind === 'placement' ? await advancePlacement(run, questions) : questions;
    return { ...(await updateOn(run, onward, served)), mastery };
  });
}

/** The first grade given stands, so it is safe to repeat. It never counts towards secure. */
export function selfMark(run: Run, position: number, grade: string): Promise<RunUpdate> {
  return asLearner(run.memberId, async () => {
    const questions = await questionsInRun(run);
    const served = orNotFound(questions[position]);
    if (!outcomeOf(served).includes('self-mark')) throw conflict('There is no answer here for you to mark.');
    const grades = [notYetGrade, ...(stateOf(served).key?.guide ?? []).map((step) => step.grade)];
    if (!grades.includes(grade)) throw invalid({ grade: `Choose one of: ${grades.join(', ')}.` });
    served.selfGrade ??= grade;
    await db()
      .updateTable('runQuestions')
      .set({ selfGrade: served.selfGrade })
      .where('runId', '=', run.id)
      .where('position', '=', position)
      .execute();
    return updateOn(run, questions, served);
  });
}

const insertAttempt = compiledOnce((attempt: Insertable<Tables['attempts']>) =>
  db().insertInto('attempts').values(attempt),
);

/** Stores the try, and adds it to `served`. */
export async function storeTry(run: Run, served: RunQuestion, given: Try): Promise<void> {
  const { isCorrect, misconception } = given;
  const tryNumber = served.tries.push(given);
  const response = given.response && JSON.stringify(given.response);
  await insertAttempt({
    runId: run.id,
    position: served.position,
    tryNumber,
    response,
    isCorrect,
    misconception,
    createdAt: now(),
  });
  const place = catalogue().placesByActivityId.get(run.activityId ?? 0);
  await recordEvent(run.memberId, 'learned', areaOfActivity(place?.activity.type));
}

export async function countTowardsSecure(run: Run, served: RunQuestion): Promise<Mastery | null> {
  const [first, ...later] = served.tries;
  if (!first || later.length > 0 || isMarkedByPerson(served)) return null;
  // A video's transcript has the answers to its checkpoints, and a paper ranges beyond the skill that holds it.
  if (['video', 'paper'].includes(activityOf(run)?.type ?? '')) return null;
  const isRight = first.isCorrect === true && hintsCounted(served) === 0;
  return recordFirstTry(run.memberId, served.subSkillId, { isRight, misconception: first.misconception });
}

/** Keeps the first date, so it is safe to repeat. */
export async function finishRun(run: Run, questions: RunQuestion[]): Promise<ActivityProgress | null> {
  const score = quizScore(questions.map(outcomeOf));
  await db()
    .updateTable('runs')
    .set({ finishedAt: now(), score })
    .where('id', '=', run.id)
    .where('finishedAt', 'is', null)
    .execute();
  if (run.activityId === null) return null;
  const activity = activityOf(run);
  return !activity || isCompletedByAnswers(activity)
    ? recordCompletion(run.memberId, run.activityId, score)
    : null;
}

async function updateOn(run: Run, questions: RunQuestion[], served: RunQuestion): Promise<RunUpdate> {
  const following = run.kind === 'placement' ? questions[served.position + 1] : undefined;
  const isOver = questions.every((question) => isFinished(outcomeOf(question)));
  return {
    question: stateOf(served),
    advice: null,
    mastery: null,
    following: following ? stateOf(following) : null,
    progress: isOver ? await finishRun(run, questions) : null,
  };
}

function isMarkedByPerson(served: RunQuestion): boolean {
  return questionType(served.variant().type).guide !== undefined;
}
