import { cataloguedFacts } from '#server/domains/credits/index.ts';
import { insertMany } from '#server/platform/db/insert-many.ts';

const grades = { N: 'not-achieved', A: 'achieved', M: 'merit', E: 'excellence' };

/** With 91106 as well, these earn University Entrance. As they are, they lack one reading credit. */
export const oneCreditShort =
  '32403A 32405A 32406A 91105M 91101A 91473A 91601M 91603E 91605M 91606A 91580E 91584M 91585M 91586E 91399M 91400A 91401E 91403M';

/** Takes results like "91261M 91262E", all of one year. */
export function enterResults({ id: memberId }, results: string, year = 2026) {
  const rows = results.split(' ').map((result) => {
    const { name: _, ...facts } = cataloguedFacts(result.slice(0, -1))!;
    return { ...facts, memberId, year, grade: grades[result.at(-1)!], source: 'typed' as const };
  });
  return insertMany('enteredResults', rows);
}
