import { catalogue } from '#server/domains/curriculum/index.ts';
import type { StandardResult } from '#shared/credits/results.ts';
import { isTopic } from '#shared/curriculum/outline.ts';

export type StandardFacts = Omit<StandardResult, 'grade' | 'year'> & { name: string };
export type FactsOf = (number: string) => StandardFacts | undefined;

/** Nothing for a teacher's topic or a university's course, which earn no NCEA credits. */
export const cataloguedFacts: FactsOf = (number) => {
  const standard = catalogue().standardsByNumber.get(number);
  const subject = catalogue().subjectsById.get(standard?.subjectLevelId ?? 0);
  if (!standard || isTopic(standard) || !subject || !('level' in subject)) return undefined;
  const { name, credits, mode } = standard;
  return { standard: number, name, level: subject.level.id, credits, mode, subject: subject.name };
};
