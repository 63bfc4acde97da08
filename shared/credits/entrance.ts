import { bestPasses, creditsIn, gradeRank, type StandardResult } from './results.ts';
import type { Rules } from './rules.ts';

export interface ApprovedSubject {
  subject: string;
  /** Its Level 3 passes. */
  passes: StandardResult[];
  credits: number;
}

/** Those with any credits, most first. */
export function approvedSubjectsIn(
  results: StandardResult[],
  { approvedSubjects }: Rules,
): ApprovedSubject[] {
  const atLevelThree = bestPasses(results).filter(({ level }) => level === 3);
  return Object.entries(approvedSubjects)
    .map(([subject, numbers]) => {
      const passes = atLevelThree.filter(({ standard }) => numbers.includes(standard));
      return { subject, passes, credits: creditsIn(passes) };
    })
    .filter(({ credits }) => credits > 0)
    .sort((first, second) => second.credits - first.credits);
}

/** The best five subjects are not always the five best by themselves, so every choice is tried. */
export function rankScoreOf(results: StandardResult[], rules: Rules): number {
  const { credits, subjects, creditsEach, points } = rules.rankScore;
  const best = (worths: number[], count: number): number[] =>
    worths.toSorted((first, second) => second - first).slice(0, count);
  const worthsBySubject = approvedSubjectsIn(results, rules).map(({ passes }) =>
    best(
      passes.flatMap((pass) => Array<number>(pass.credits).fill(points[gradeRank(pass)] ?? 0)),
      creditsEach,
    ),
  );
  return Math.max(
    ...choices(worthsBySubject, subjects).map((chosen) =>
      best(chosen.flat(), credits).reduce((sum, worth) => sum + worth, 0),
    ),
  );
}

function choices<Item>(items: Item[], count: number): Item[][] {
  const [first, ...rest] = items;
  if (count === 0) return [[]];
  if (first === undefined || items.length <= count) return [items];
  return [...choices(rest, count - 1).map((others) => [first, ...others]), ...choices(rest, count)];
}
