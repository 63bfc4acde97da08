import { day, localDaysLater, toLocalTime } from '#shared/kit/dates.ts';

// Days are Auckland's, written like 2026-12-30.

const monthFormat = new Intl.DateTimeFormat('en-NZ', { timeZone: 'UTC', month: 'long', year: 'numeric' });
const ordinals = new Intl.PluralRules('en-NZ', { type: 'ordinal' });
const endings: Partial<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };

export function dateOf(moment: Date): string {
  return toLocalTime(moment).slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / day;
}

export function mondayOf(date: string): string {
  return daysOn(date, -((new Date(date).getUTCDay() + 6) % 7));
}

/** This week's Wednesday on a Monday or Tuesday, and otherwise next week's: "Wednesday 30th December 2026". */
export function nextCoachingDay(moment: Date): string {
  const today = dateOf(moment);
  const monday = mondayOf(today);
  const wednesday = new Date(daysOn(monday, daysBetween(monday, today) < 2 ? 2 : 9));
  const number = wednesday.getUTCDate();
  return `Wednesday ${number}${endings[ordinals.select(number)] ?? 'th'} ${monthFormat.format(wednesday)}`;
}

export function daysAway(days: number): string {
  return ['today', 'tomorrow'][days] ?? `in ${days} days`;
}

function daysOn(date: string, days: number): string {
  return localDaysLater(`${date}T00:00`, days).slice(0, 10);
}
