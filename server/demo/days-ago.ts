import { fromLocalTime } from '#server/platform/calendar.ts';
import { at, fromNow } from '#server/platform/clock.ts';
import { day, toLocalTime } from '#shared/kit/dates.ts';

/** Runs work as if at nine in the morning on an earlier day. */
export function daysAgo<Result>(days: number, work: () => Promise<Result>): Promise<Result> {
  return at(fromLocalTime(`${toLocalTime(fromNow(-days * day)).slice(0, 10)}T09:00`), work);
}
