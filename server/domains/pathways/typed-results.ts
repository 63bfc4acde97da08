import { cataloguedFacts } from '#server/domains/credits/index.ts';
import type { ResultGrade, StandardResult } from '#shared/credits/results.ts';
import { invalid } from '#shared/kit/errors.ts';
import { unique } from '#shared/kit/lists.ts';

const grades = new Map<string, ResultGrade>([
  ['n', 'not-achieved'],
  ['not achieved', 'not-achieved'],
  ['a', 'achieved'],
  ['achieved', 'achieved'],
  ['m', 'merit'],
  ['merit', 'merit'],
  ['e', 'excellence'],
  ['excellence', 'excellence'],
]);

/** Reads results like "91261 M, 91262 Excellence". One that it cannot use is refused, never skipped. */
export function readTypedResults(text: string, year: number): StandardResult[] {
  const entries = text
    .split(/[,;\n]|(?<=[a-z])\s+(?=\d)/i)
    .map((entry) => entry.trim())
    .filter(Boolean);
  const unknown: string[] = [];
  const results = entries.flatMap((entry) => {
    const [, number = '', word = ''] = /^(\d+)\s*(\D+)$/.exec(entry) ?? [];
    const grade = grades.get(word.toLowerCase());
    if (!grade)
      throw invalid({
        results: `We could not read “${entry.slice(0, 30)}”. Type a standard’s number, then N, A, M or E.`,
      });
    const facts = cataloguedFacts(number);
    if (!facts) unknown.push(number);
    return facts ? [{ ...facts, grade, year }] : [];
  });
  if (unknown.length > 0)
    throw invalid({
      results: `We do not know ${unique(unknown).join(', ')}. With an account, you can enter any standard.`,
    });
  return results;
}
