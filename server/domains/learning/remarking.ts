import { sql } from 'kysely';
import {
  newestRevisions,
  questionRevision,
  type Revision,
  variantFor,
} from '#server/domains/curriculum/index.ts';
import { db } from '#server/platform/db/index.ts';
import { isSameDocument } from '#shared/kit/documents.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { recentTries } from '#shared/learning/mastery.ts';
import { quizScore } from '#shared/learning/progress.ts';
import { isFinished } from '#shared/learning/question-state.ts';
import { questionType } from '#shared/questions/registry.ts';
import { finishRun } from './answers.ts';
import { correctFirstTry } from './mastery.ts';
import { asLearner, hintsCounted, questionsInRun, type Run, runColumns, type RunQuestion } from './runs.ts';
import { outcomeOf } from './served-question.ts';

interface Asked extends Run {
  position: number;
  revisionId: number;
  seed: number;
}

/**
 * Marks past practice answers again with a question's newest key, wherever it asks just what was asked then.
 * Nobody loses a mark, and it is safe to repeat. `onGain` runs in the transaction of each mark gained.
 */
export async function remarkQuestion(questionId: number, onGain: (run: Run) => Promise<void>): Promise<void> {
  const fixed = await questionRevision(orNotFound((await newestRevisions([questionId])).get(questionId)).id);
  for (const asked of await notRightFirstTime(questionId, fixed.revisionId)) {
    if (!asksTheSame(await questionRevision(asked.revisionId), fixed, asked.seed)) continue;
    await asLearner(asked.memberId, async () => (await remark(asked, fixed)) && onGain(asked));
  }
}

function notRightFirstTime(questionId: number, fixedId: number): Promise<Asked[]> {
  return db()
    .selectFrom('runs')
    .innerJoin('runQuestions as asked', 'asked.runId', 'runs.id')
    .select([...runColumns, 'position', 'revisionId', 'seed'])
    .where(
      'revisionId',
      'in',
      db().selectFrom('questionRevisions').select('id').where('questionId', '=', questionId),
    )
    .where('revisionId', '<', fixedId)
    .where(
      sql<boolean>`not exists (select from attempts
      where run_id = runs.id and position = asked.position and try_number = 1 and is_correct is not false)`,
    )
    .orderBy('runs.id')
    .execute();
}

function asksTheSame(earlier: Revision, fixed: Revision, seed: number): boolean {
  const wordingOf = (revision: Revision): unknown => {
    const { type, stem, prompt } = variantFor(revision, seed);
    return { type, stem, prompt };
  };
  return isSameDocument(wordingOf(earlier), wordingOf(fixed));
}

async function remark(asked: Asked, fixed: Revision): Promise<boolean> {
  const { id: runId, position } = asked;
  const served = orNotFound((await questionsInRun(asked))[position]);
  const variant = variantFor(fixed, asked.seed);
  const type = questionType(variant.type);
  const rightAt = served.tries.findIndex(
    ({ response }) => response && type.mark(response, variant).verdict === 'correct',
  );
  const [last, right] = [served.tries.at(-1), served.tries[rightAt]];
  // Someone who matched the old key keeps their mark, and so the revision that gave it.
  if (last?.isCorrect && !right) return false;
  await db()
    .updateTable('runQuestions')
    .set({ revisionId: fixed.revisionId })
    .where('runId', '=', runId)
    .where('position', '=', position)
    .execute();
  if (!right || right.isCorrect) return false;

  await db()
    .updateTable('attempts')
    .set({ isCorrect: true, misconception: null })
    .where('runId', '=', runId)
    .where('position', '=', position)
    .where('tryNumber', '=', rightAt + 1)
    .execute();
  await rescore(asked);
  if (rightAt === 0 && hintsCounted(served) === 0) await recount(asked, served);
  return true;
}

async function rescore(run: Run): Promise<void> {
  const questions = await questionsInRun(run);
  const outcomes = questions.map(outcomeOf);
  if (outcomes.length < run.length || !outcomes.every(isFinished)) return;
  await db()
    .updateTable('runs')
    .set({ score: quizScore(outcomes) })
    .where('id', '=', run.id)
    .execute();
  await finishRun(run, questions);
}

/** Only the latest first tries decide whether a sub-skill is secure. */
async function recount({ id, memberId }: Run, { position, subSkillId }: RunQuestion): Promise<void> {
  const latest = await db()
    .selectFrom('runs')
    .innerJoin('runQuestions as asked', 'asked.runId', 'runs.id')
    .innerJoin('attempts', (join) =>
      join.onRef('attempts.runId', '=', 'runs.id').onRef('attempts.position', '=', 'asked.position'),
    )
    .leftJoin('activities', 'activities.id', 'runs.activityId')
    .select(['runs.id', 'asked.position'])
    .where('memberId', '=', memberId)
    .where('subSkillId', '=', subSkillId)
    .where(
      sql<boolean>`try_number = 1 and is_correct is not null and coalesce(activities.type, '') not in ('video', 'paper')
      and (runs.kind <> 'test' or response is not null)`,
    )
    .orderBy('createdAt', 'desc')
    .orderBy('runs.id', 'desc')
    .orderBy('asked.position', 'desc')
    .limit(recentTries)
    .execute();
  const triesAgo = latest.findIndex((each) => each.id === id && each.position === position);
  if (triesAgo >= 0) await correctFirstTry(memberId, subSkillId, triesAgo);
}
