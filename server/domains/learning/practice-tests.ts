import { standardFor } from '#server/domains/curriculum/index.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import type { GradeSubSkillOutline, StandardOutline } from '#shared/curriculum/outline.ts';
import { minute, second } from '#shared/kit/dates.ts';
import { conflict, invalid, orNotFound } from '#shared/kit/errors.ts';
import { interleaved, inTurn } from '#shared/kit/lists.ts';
import type { OpenTest } from '#shared/learning/api.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import type { PastTest } from '#templates/learning/practice-test-pages.tsx';
import { countTowardsSecure, finishRun, storeTry } from './answers.ts';
import { drawQuestions, hasPractice, inAnyOrder } from './question-pool.ts';
import { asLearner, questionsInRun, type Run, startRun } from './runs.ts';
import { judge, type ServedQuestion, stateOf } from './served-question.ts';

export function isTestable(standard: StandardOutline): boolean {
  return standard.skills.some((skill) => skill.grades.some(hasPractice));
}

export async function startTest(
  memberId: number,
  wanted: { standards: number[]; length: number; minutes?: number },
): Promise<Run> {
  const standards = await Promise.all(
    [...new Set(wanted.standards)].map((id) => standardFor(memberId, id, 'study')),
  );
  if (!standards.every((standard) => standard !== undefined) || !standards.every(isTestable))
    throw invalid({ standards: 'Choose standards that have lessons.' });
  const questions = await drawQuestions(spread(standards, wanted.length));
  const endsAt = wanted.minutes ? fromNow(wanted.minutes * minute) : null;
  return asLearner(memberId, () => startRun({ memberId, kind: 'test', endsAt }, questions));
}

export async function openTest(run: Run): Promise<OpenTest> {
  const questions = await questionsInRun(run);
  return {
    run: {
      ...run,
      questions: questions.map((served) => ({ ...stateOf(served), lastResponse: served.draft })),
    },
    saved: questions.map((served) => ({
      version: served.draftVersion,
      advice: adviceOn(served, served.draft),
    })),
    millisecondsGone: now().getTime() - run.startedAt.getTime(),
    secondsLeft: run.endsAt && Math.max(0, Math.ceil((run.endsAt.getTime() - now().getTime()) / second)),
  };
}

/** Even an unreadable or late answer is kept: the timer is for practice, and the network may have held it up. */
export function saveTestAnswer(
  run: Run,
  { position, version, response }: { position: number; version: number; response: Fields | null },
): Promise<{ advice: string | null }> {
  return asLearner(run.memberId, async () => {
    const served = orNotFound((await questionsInRun(run))[position]);
    if (served.tries.length > 0) throw conflict('This test has been handed in.');
    const advice = adviceOn(served, response);
    await db()
      .updateTable('runQuestions')
      .set({ draft: response && JSON.stringify(response), draftVersion: version })
      .where('runId', '=', run.id)
      .where('position', '=', position)
      .where('draftVersion', '<', version)
      .execute();
    return { advice };
  });
}

/** A question left blank or unreadable earns nothing, but says nothing about how secure its skill is. */
export function handInTest(run: Run): Promise<void> {
  return asLearner(run.memberId, async () => {
    const questions = await questionsInRun(run);
    for (const served of questions.filter(({ tries }) => tries.length === 0)) {
      const result = judge(served, served.draft);
      await storeTry(
        run,
        served,
        'advice' in result ? { response: served.draft, isCorrect: false, misconception: null } : result,
      );
      if (!('advice' in result) && result.response) await countTowardsSecure(run, served);
    }
    await finishRun(run, questions);
  });
}

export function pastTests(memberId: number): Promise<PastTest[]> {
  return db()
    .selectFrom('runs')
    .select(['id', 'length', 'startedAt', 'score'])
    .where('memberId', '=', memberId)
    .where('kind', '=', 'test')
    .orderBy('id', 'desc')
    .limit(10)
    .execute();
}

function adviceOn(served: ServedQuestion, response: Fields | null): string | null {
  const result = judge(served, response);
  return 'advice' in result ? result.advice : null;
}

/** Shares the questions evenly among the grades, lowest first, and within a grade among standards and then skills. */
function spread(standards: StandardOutline[], length: number): GradeSubSkillOutline[] {
  const practised = inAnyOrder(standards).map((standard) =>
    inAnyOrder(standard.skills.flatMap((skill) => skill.grades.filter(hasPractice))),
  );
  const grades = [...new Set(practised.flat().map(({ grade }) => grade.position))].sort(
    (first, second) => first - second,
  );
  return grades.flatMap((position, index) => {
    const atGrade = interleaved(
      practised.map((subSkills) => subSkills.filter(({ grade }) => grade.position === position)),
    );
    return inTurn(atGrade, Math.ceil((length - index) / grades.length));
  });
}
