import { minute } from '#shared/kit/dates.ts';

export const longestGapMinutes = 10;

/** Each moment of activity counts the time since the one before. After a break, it counts one minute. */
export function estimateMinutes(moments: number[]): number {
  const ordered = moments.toSorted((first, second) => first - second);
  const gaps = ordered.map((moment, index) => (moment - (ordered[index - 1] ?? -Infinity)) / minute);
  return Math.round(gaps.reduce((sum, gap) => sum + (gap > longestGapMinutes ? 1 : gap), 0));
}
