import { cataloguedFacts } from '#server/domains/credits/index.ts';
import { insertMany } from '#server/platform/db/insert-many.ts';

const grades = { N: 'not-achieved', A: 'achieved', M: 'merit', E: 'excellence' };

/** Takes results like "91261M 91262E", all of one year. */
export function enterResults({ id: memberId }, results: string, year = 2026) {
  const rows = results.split(' ').map((result) => {
    const { name: _, ...facts } = cataloguedFacts(result.slice(0, -1))!;
    return { ...facts, memberId, year, grade: grades[result.at(-1)!], source: 'typed' as const };
  });
  return insertMany('enteredResults', rows);
}
