import { TZDate } from '@date-fns/tz';
import { localDaysLater, timeZone, toLocalTime } from '#shared/kit/dates.ts';

export interface AucklandDay {
  /** Like 2026-04-05. */
  date: string;
  /** Its midnights, in milliseconds. They are 23 or 25 hours apart when the clocks change. */
  start: number;
  end: number;
}

// Working with a time zone is slow, and nearly every call asks about the same day as the last.
let latest: AucklandDay | undefined;

export function aucklandDay(moment: number): AucklandDay {
  if (latest && latest.start <= moment && moment < latest.end) return latest;
  const local = new TZDate(moment, timeZone);
  const midnight = (daysOn: number): TZDate =>
    new TZDate(local.getFullYear(), local.getMonth(), local.getDate() + daysOn, timeZone);
  latest = {
    date: midnight(0).toISOString().slice(0, 10),
    start: midnight(0).getTime(),
    end: midnight(1).getTime(),
  };
  return latest;
}

/** Reads a time on Auckland's clocks, like 2026-04-01T18:00. One that the clocks skip is read an hour later. */
export function fromLocalTime(localTime: string): Date {
  const [year = 0, month = 1, date = 1, hours = 0, minutes = 0] = localTime.split(/\D/).map(Number);
  return new Date(new TZDate(year, month - 1, date, hours, minutes, timeZone).getTime());
}

/** The same time on Auckland's clocks some days later, whether or not they have changed in between. */
export function daysLater(moment: Date, days: number): Date {
  return fromLocalTime(localDaysLater(toLocalTime(moment), days));
}

/** The midnight that began Monday. */
export function startOfWeek(moment: Date): Date {
  const daysSinceMonday = (new TZDate(moment, timeZone).getDay() + 6) % 7;
  return daysLater(new Date(aucklandDay(moment.getTime()).start), -daysSinceMonday);
}
