import { db, isAnyOf } from '#server/platform/db/index.ts';
import type { SkillOutline } from '#shared/curriculum/outline.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import type { PastAnswer } from '#shared/learning/past-answer.ts';
import { hintsCounted, questionsInRun, type RunQuestion } from './runs.ts';
import { stateOf } from './served-question.ts';

const mostShown = 15;

/** A member's latest answers in a skill, newest first. */
export async function pastAnswers(memberId: number, skill: SkillOutline): Promise<PastAnswer[]> {
  const latest = await db()
    .selectFrom('runs')
    .innerJoin('runQuestions as asked', 'asked.runId', 'runs.id')
    .innerJoin('attempts', (join) =>
      join.onRef('attempts.runId', '=', 'runs.id').onRef('attempts.position', '=', 'asked.position'),
    )
    .select(['runs.id', 'kind', 'asked.position', 'createdAt'])
    .where('memberId', '=', memberId)
    .where('tryNumber', '=', 1)
    .where(
      isAnyOf(
        'subSkillId',
        skill.grades.map(({ id }) => id),
      ),
    )
    .orderBy('createdAt', 'desc')
    .orderBy('asked.position', 'desc')
    .limit(mostShown)
    .execute();

  const runs = new Map<number, RunQuestion[]>();
  const answers: PastAnswer[] = [];
  for (const { position, createdAt, ...run } of latest) {
    const questions = runs.get(run.id) ?? (await questionsInRun(run));
    runs.set(run.id, questions);
    answers.push({
      ...describe(orNotFound(questions[position]), skill),
      answeredAt: createdAt.toISOString(),
    });
  }
  return answers;
}

function describe(served: RunQuestion, skill: SkillOutline): Omit<PastAnswer, 'answeredAt'> {
  const [first, second] = served.tries;
  return {
    gradeName: skill.grades.find(({ id }) => id === served.subSkillId)?.grade.name ?? '',
    hintsUsed: hintsCounted(served),
    question: stateOf({ ...served, tries: served.tries.slice(0, 1), triesAllowed: 1, hintsUsed: 0 }),
    misconception: first?.misconception ?? null,
    secondTry: second ? { response: second.response, isCorrect: second.isCorrect === true } : null,
  };
}
