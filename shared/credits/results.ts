import * as z from 'zod/mini';
import { gradeSlugs } from '#shared/assessments/schemas.ts';

export const resultGrade = z.enum(gradeSlugs);

/** One grade in one standard, with all that the awards need to know of the standard. */
export const standardResult = z.object({
  /** Its number. */
  standard: z.string(),
  grade: resultGrade,
  year: z.int(),
  level: z.int(),
  credits: z.int(),
  mode: z.enum(['internal', 'external']),
  /** Null when nobody has said, and then it is in no course. */
  subject: z.nullable(z.string()),
});

export const standardFacts = z.extend(z.omit(standardResult, { grade: true, year: true }), {
  name: z.string(),
});

export type StandardFacts = z.output<typeof standardFacts>;
export type StandardResult = z.output<typeof standardResult>;
export type ResultGrade = StandardResult['grade'];

/** 0 for Not Achieved, and one more for each grade above. */
export function gradeRank({ grade }: Pick<StandardResult, 'grade'>): number {
  return gradeSlugs.indexOf(grade);
}

export function creditsIn(results: { credits: number }[]): number {
  return results.reduce((sum, { credits }) => sum + credits, 0);
}

/** Each standard that was passed, once, at its best grade and then its earliest year. */
export function bestPasses<Result extends StandardResult>(results: Result[]): Result[] {
  const best = new Map<string, Result>();
  for (const result of results.toSorted(
    (first, second) => gradeRank(second) - gradeRank(first) || first.year - second.year,
  ))
    if (gradeRank(result) > 0 && !best.has(result.standard)) best.set(result.standard, result);
  return [...best.values()];
}
