import { toLocalTime } from '#shared/kit/dates.ts';

/** In Auckland. */
export function yearOf(moment: Date): number {
  return Number(toLocalTime(moment).slice(0, 4));
}
