import { now } from '#server/platform/clock.ts';
import { firstYear, mostCredits } from '#shared/credits/api.ts';
import { isCorequisiteStandard } from '#shared/credits/corequisite.ts';
import { gradeRank, type StandardResult } from '#shared/credits/results.ts';
import { rulesFor } from '#shared/credits/rules.ts';
import { invalid } from '#shared/kit/errors.ts';
import type { FactsOf } from './facts.ts';
import { yearOf } from './years.ts';

export type GivenResult = Pick<StandardResult, 'standard' | 'grade' | 'year'> & Partial<StandardResult>;

/** Adds the catalogue's facts, which outrank any that were given, or refuses with what is lacking. */
export function completed(given: GivenResult, factsOf: FactsOf): StandardResult {
  const {
    standard,
    grade,
    year,
    level = 0,
    credits = 0,
    mode,
    subject,
  } = { ...given, ...factsOf(given.standard) };
  const lastYear = yearOf(now()) + 3;
  if (!(year >= firstYear && year <= lastYear))
    throw invalid({ year: `The year must be from ${firstYear} to ${lastYear}.` });
  if (!level || !credits || !mode)
    throw invalid({
      standard: `Standard ${standard} is not in the catalogue. Give its level, its credits, and whether it is internal or external.`,
    });
  if (![1, 2, 3].includes(level)) throw invalid({ level: 'The level must be 1, 2 or 3.' });
  if (!Number.isInteger(credits) || credits < 1 || credits > mostCredits)
    throw invalid({ credits: `The credits must be from 1 to ${mostCredits}.` });
  if (isCorequisiteStandard(given, rulesFor([given])) && gradeRank(given) > 1)
    throw invalid({ grade: `Standard ${standard} is only Achieved or Not Achieved.` });
  return { standard, grade, year, level, credits, mode, subject: subject || null };
}
