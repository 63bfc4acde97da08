import { typeset } from '#server/domains/curriculum/index.ts';
import { db } from '#server/platform/db/index.ts';
import { conflict, orNotFound } from '#shared/kit/errors.ts';
import type { QuestionState } from '#shared/learning/question-state.ts';
import { asLearner, questionsInRun, type Run } from './runs.ts';
import { outcomeOf, stateOf } from './served-question.ts';

export function revealHint(run: Run, position: number, hintNumber: number): Promise<QuestionState> {
  return asLearner(run.memberId, async () => {
    const served = orNotFound((await questionsInRun(run))[position]);
    if (!served.offersHints) throw conflict('There are no hints in a check or a test.');
    if (hintNumber > served.variant().hints.length) throw conflict('There are no more hints.');
    if (hintNumber <= served.hintsUsed || outcomeOf(served) !== 'open') return stateOf(served);
    await db()
      .updateTable('runQuestions')
      .set({ hintsUsed: hintNumber })
      .where('runId', '=', run.id)
      .where('position', '=', position)
      .execute();
    return stateOf({ ...served, hintsUsed: hintNumber });
  });
}

/** It changes nothing once the question is finished, when help can no longer affect the answer. */
export function noteTutoring(run: Run, position: number): Promise<void> {
  return asLearner(run.memberId, async () => {
    if (outcomeOf(orNotFound((await questionsInRun(run))[position])) !== 'open') return;
    await db()
      .updateTable('runQuestions')
      .set({ isTutored: true })
      .where('runId', '=', run.id)
      .where('position', '=', position)
      .execute();
  });
}

export async function workedSolution(run: Run, position: number): Promise<{ html: string }> {
  const served = orNotFound((await questionsInRun(run))[position]);
  if (outcomeOf(served) === 'open') throw conflict('Finish the question first.');
  return { html: typeset.block(served.variant().solution) };
}
