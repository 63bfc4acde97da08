import { lazily } from './lazily.ts';

export const timeZone = 'Pacific/Auckland';

export const second = 1000;
export const minute = 60 * second;
export const hour = 60 * minute;
export const day = 24 * hour;

export const formatDay = formatter({ day: 'numeric', month: 'long', year: 'numeric' });
export const formatDayAndTime = formatter({ dateStyle: 'medium', timeStyle: 'short' });
export const formatShortDay = formatter({ day: 'numeric', month: 'short' });
export const formatWeekday = formatter({ weekday: 'long' });
export const formatTime = formatter({ timeStyle: 'short' });

const deadline = {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
} as const;
const formatNearDeadline = formatter(deadline);
const formatFarDeadline = formatter({ ...deadline, year: 'numeric' });
// Swedish dates are written in ISO order.
const formatInIsoOrder = formatter({ dateStyle: 'short', timeStyle: 'short' }, 'sv-SE');

function formatter(options: Intl.DateTimeFormatOptions, locale = 'en-NZ'): (moment: Date | string) => string {
  const format = lazily(() => new Intl.DateTimeFormat(locale, { timeZone, ...options }));
  return (moment) => format().format(new Date(moment));
}

/** Like Wed 8 Apr, 6:00 pm, with the year if it is more than half a year away. */
export function formatDeadline(moment: Date | string): string {
  const isFar = Math.abs(new Date(moment).getTime() - Date.now()) > 183 * day;
  return (isFar ? formatFarDeadline : formatNearDeadline)(moment).replace(',', '');
}

/** The time on Auckland's clocks, as a date-and-time box holds it: 2026-04-01T18:00. */
export function toLocalTime(moment: Date | string): string {
  return formatInIsoOrder(moment).replace(' ', 'T');
}

export function localDaysLater(localTime: string, days: number): string {
  return new Date(Date.parse(`${localTime}Z`) + days * day).toISOString().slice(0, 16);
}

/** As on a stopwatch: 4:05, or 1:04:05. */
export function formatDuration(seconds: number): string {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const twoDigits = (value?: number): string => String(value).padStart(2, '0');
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(rest)}`;
}

/** Something that ends at midnight lasts through the day before. */
export function lastMoment(endsAt: Date | string): Date {
  return new Date(new Date(endsAt).getTime() - 1);
}
