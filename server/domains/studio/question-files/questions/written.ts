import type { Body } from '../entry.ts';

export const standInCriteria = 'Answers the question correctly.';

export function writtenOf(criteria = ''): Body {
  return { type: 'written', guide: [{ grade: 'Achieved', criteria: criteria || standInCriteria }] };
}
