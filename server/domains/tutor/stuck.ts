import { catalogue } from '#server/domains/curriculum/index.ts';
import { outcomeOf, questionsInRun, type Run, type RunQuestion } from '#server/domains/learning/index.ts';
import type { ActivityPlace } from '#shared/curriculum/outline.ts';
import { conflict, orNotFound } from '#shared/kit/errors.ts';

/** The question that a student wants help with. */
export interface Stuck {
  run: Run;
  served: RunQuestion;
  isOpen: boolean;
  place: ActivityPlace;
}

export async function stuckOn(run: Run, position: number): Promise<Stuck> {
  const served = orNotFound((await questionsInRun(run))[position]);
  if (!served.offersHints) throw conflict('There is no tutor in a check, a test or a game.');
  const place = orNotFound(catalogue().placesBySubSkillId.get(served.subSkillId));
  return { run, served, place, isOpen: outcomeOf(served) === 'open' };
}
