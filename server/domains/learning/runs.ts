import { randomInt } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { catalogue, questionRevision, variantFor } from '#server/domains/curriculum/index.ts';
import { now } from '#server/platform/clock.ts';
import { compiledOnce } from '#server/platform/db/compiled-once.ts';
import { db, lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import type { ActivityOutline } from '#shared/curriculum/outline.ts';
import { largestId } from '#shared/kit/fields.ts';
import { type RunState, triesPerQuestion } from '#shared/learning/api.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import { type ServedQuestion, stateOf } from './served-question.ts';

export const runColumns = [
  'id',
  'memberId',
  'kind',
  'activityId',
  'standardId',
  'length',
  'startedAt',
  'endsAt',
  'finishedAt',
] as const;

export type Run = Pick<Selectable<Tables['runs']>, (typeof runColumns)[number]>;

export interface RunQuestion extends ServedQuestion {
  subSkillId: number;
  isTutored: boolean;
  draft: Fields | null;
  draftVersion: number;
}

export interface Chosen {
  revisionId: number;
  subSkillId: number;
  /** For a question that must be the same variant as someone else's. */
  seed?: number;
}

const seedsTried = 8;

/** These measure, where the other kinds teach. So does a paper. */
const oneTryKinds: Run['kind'][] = ['placement', 'test', 'live-game', 'study-game'];

/** One member's learning changes one step at a time, so that two tabs can neither double a run nor lose a try. */
export function asLearner<Result>(memberId: number, work: () => Promise<Result>): Promise<Result> {
  return transaction(async () => {
    await lockUntilCommit(`learner:${memberId}`);
    return work();
  });
}

/** A run fixes its questions' revisions and seeds, so later edits cannot change it. */
export async function startRun(
  about: Pick<Run, 'memberId' | 'kind'> & Partial<Omit<Run, 'id'>>,
  questions: Chosen[],
): Promise<Run> {
  const run = await db()
    .insertInto('runs')
    .values({ length: questions.length, ...about, startedAt: now() })
    .returning(runColumns)
    .executeTakeFirstOrThrow();
  await addQuestions(run, 0, questions);
  return run;
}

export async function addQuestions(run: Run, firstPosition: number, questions: Chosen[]): Promise<void> {
  const asked = new Set<string>();
  const rows = [];
  for (const [index, { revisionId, subSkillId, seed }] of questions.entries()) {
    rows.push({
      runId: run.id,
      position: firstPosition + index,
      revisionId,
      subSkillId,
      seed: seed ?? (await freshSeed(revisionId, asked)),
    });
  }
  await db().insertInto('runQuestions').values(rows).execute();
}

export function unfinishedRun(
  memberId: number,
  kind: Run['kind'],
  standardId?: number,
): Promise<Run | undefined> {
  return db()
    .selectFrom('runs')
    .select(runColumns)
    .where('memberId', '=', memberId)
    .where('activityId', 'is', null)
    .where('kind', '=', kind)
    .where('standardId', standardId ? '=' : 'is', standardId ?? null)
    .where('finishedAt', 'is', null)
    .orderBy('id', 'desc')
    .executeTakeFirst();
}

/** Nothing for a review, check or test, or for an activity that has been retired. */
export function activityOf({ activityId }: Partial<Run>): ActivityOutline | undefined {
  return catalogue().placesByActivityId.get(activityId ?? 0)?.activity;
}

export async function stateOfRun(run: Run): Promise<RunState> {
  return { ...run, offersTutor: teaches(run), questions: (await questionsInRun(run)).map(stateOf) };
}

/** Using the tutor counts as a hint. */
export function hintsCounted({ hintsUsed, isTutored }: RunQuestion): number {
  return hintsUsed + Number(isTutored);
}

function teaches(run: Pick<Run, 'kind'> & Partial<Run>): boolean {
  return !oneTryKinds.includes(run.kind) && activityOf(run)?.type !== 'paper';
}

const readQuestions = compiledOnce(({ runId }: { runId: number }) =>
  db()
    .selectFrom('runQuestions')
    .leftJoin('attempts', (join) =>
      join
        .onRef('attempts.runId', '=', 'runQuestions.runId')
        .onRef('attempts.position', '=', 'runQuestions.position'),
    )
    .select([
      'runQuestions.position',
      'revisionId',
      'seed',
      'subSkillId',
      'hintsUsed',
      'isTutored',
      'selfGrade',
      'draft',
      'draftVersion',
    ])
    .select(['tryNumber', 'response', 'isCorrect', 'misconception'])
    .where('runQuestions.runId', '=', runId)
    .orderBy('runQuestions.position')
    .orderBy('tryNumber'),
);

export async function questionsInRun(run: Pick<Run, 'id' | 'kind'> & Partial<Run>): Promise<RunQuestion[]> {
  const { rows } = await readQuestions({ runId: run.id });
  const rules = { triesAllowed: teaches(run) ? triesPerQuestion : 1, offersHints: teaches(run) };
  const questions: RunQuestion[] = [];
  for (const { revisionId, seed, tryNumber, response, isCorrect, misconception, ...row } of rows) {
    const revision = await questionRevision(revisionId);
    const served = (questions[row.position] ??= {
      ...row,
      ...rules,
      variant: () => variantFor(revision, seed),
      tries: [],
    });
    // A first try that was re-marked as right ends the question, although the second is kept.
    if (tryNumber !== null && !served.tries[0]?.isCorrect)
      served.tries.push({ response, isCorrect, misconception });
  }
  return questions;
}

/** Avoids a variant that the run has already, where the template has another. */
async function freshSeed(revisionId: number, asked: Set<string>): Promise<number> {
  const revision = await questionRevision(revisionId);
  for (let tried = 1; ; tried++) {
    const seed = randomInt(largestId);
    const { stem, prompt } = variantFor(revision, seed);
    const wording = JSON.stringify([stem, prompt]);
    if (asked.has(wording) && tried < seedsTried) continue;
    asked.add(wording);
    return seed;
  }
}
