import {
  catalogue,
  currentQuestions,
  questionRevision,
  typeset,
  variantFor,
} from '#server/domains/curriculum/index.ts';
import { db } from '#server/platform/db/index.ts';
import type { PastMistake } from '#templates/learning/mistakes-page.tsx';
import { asLearner, type Run, startRun } from './runs.ts';

type Mistake = Omit<PastMistake, 'stemHtml'> & { revisionId: number; seed: number };

const mostListed = 50;
const mostInOneRun = 8;

export async function pastMistakes(memberId: number): Promise<PastMistake[]> {
  const listed: PastMistake[] = [];
  for (const { revisionId, seed, ...mistake } of await mistakesOf(memberId)) {
    listed.push({
      ...mistake,
      stemHtml: typeset.block(variantFor(await questionRevision(revisionId), seed).stem),
    });
  }
  return listed;
}

/** Asks one mistake again, or the latest few, with new numbers. Nothing, if there is none. */
export function retryMistakes(memberId: number, questionId?: number): Promise<Run | undefined> {
  return asLearner(memberId, async () => {
    const all = await mistakesOf(memberId);
    const mistakes = all
      .filter((mistake) => questionId === undefined || mistake.questionId === questionId)
      .slice(0, mostInOneRun);
    const current = await currentQuestions(mistakes.map(({ place }) => place.activity.id));
    const chosen = mistakes.flatMap((mistake) =>
      current
        .filter((question) => question.questionId === mistake.questionId)
        .map(({ revisionId }) => ({ revisionId, subSkillId: mistake.place.subSkill.id })),
    );
    return chosen.length > 0 ? startRun({ memberId, kind: 'mistakes' }, chosen) : undefined;
  });
}

/** The questions whose latest first try was wrong, newest first. Getting one right takes it off the list. */
async function mistakesOf(memberId: number): Promise<Mistake[]> {
  const latest = db()
    .selectFrom('runs')
    .innerJoin('runQuestions', 'runQuestions.runId', 'runs.id')
    .innerJoin('attempts', (join) =>
      join.onRef('attempts.runId', '=', 'runs.id').onRef('attempts.position', '=', 'runQuestions.position'),
    )
    .innerJoin('questionRevisions', 'questionRevisions.id', 'runQuestions.revisionId')
    .innerJoin('questions', 'questions.id', 'questionRevisions.questionId')
    .distinctOn('questionId')
    .select([
      'questionId',
      'questions.activityId',
      'attempts.runId',
      'attempts.position',
      'revisionId',
      'seed',
    ])
    .select(['isCorrect', 'misconception', 'attempts.createdAt as madeAt'])
    .where('memberId', '=', memberId)
    .where('tryNumber', '=', 1)
    .where((row) => row.or([row('runs.kind', '!=', 'test'), row('response', 'is not', null)]))
    .where('retired', '=', false)
    .orderBy('questionId')
    .orderBy('attempts.createdAt', 'desc')
    .orderBy('isCorrect');
  const rows = await db()
    .selectFrom(latest.as('latest'))
    .selectAll()
    .where('isCorrect', '=', false)
    .orderBy('madeAt', 'desc')
    .limit(mostListed)
    .execute();
  return rows.flatMap(({ activityId, ...row }) => {
    const place = catalogue().placesByActivityId.get(activityId ?? 0);
    return place && !['task', 'paper'].includes(place.activity.type) ? { ...row, place } : [];
  });
}
