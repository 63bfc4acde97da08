export const timeZone = 'Pacific/Auckland';

const dayFormat = new Intl.DateTimeFormat('en-NZ', {
  timeZone,
  day: 'numeric',
  month: 'long',
  year: 'numeric',
});
const dayAndTimeFormat = new Intl.DateTimeFormat('en-NZ', {
  timeZone,
  dateStyle: 'medium',
  timeStyle: 'short',
});

const shortDayFormat = new Intl.DateTimeFormat('en-NZ', { timeZone, day: 'numeric', month: 'short' });
const weekdayFormat = new Intl.DateTimeFormat('en-NZ', { timeZone, weekday: 'long' });
const timeFormat = new Intl.DateTimeFormat('en-NZ', { timeZone, timeStyle: 'short' });
const deadline = {
  timeZone,
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
} as const;
const deadlineFormat = new Intl.DateTimeFormat('en-NZ', deadline);
const farDeadlineFormat = new Intl.DateTimeFormat('en-NZ', { ...deadline, year: 'numeric' });
// Swedish dates are written in ISO order.
const localTimeFormat = new Intl.DateTimeFormat('sv-SE', {
  timeZone,
  dateStyle: 'short',
  timeStyle: 'short',
});

export const second = 1000;
export const minute = 60 * second;
export const hour = 60 * minute;
export const day = 24 * hour;

export function formatDay(moment: Date | string): string {
  return dayFormat.format(new Date(moment));
}

export function formatDayAndTime(moment: Date | string): string {
  return dayAndTimeFormat.format(new Date(moment));
}

export function formatShortDay(moment: Date | string): string {
  return shortDayFormat.format(new Date(moment));
}

export function formatWeekday(moment: Date | string): string {
  return weekdayFormat.format(new Date(moment));
}

export function formatTime(moment: Date | string): string {
  return timeFormat.format(new Date(moment));
}

/** Like Wed 8 Apr, 6:00 pm, with the year if it is more than half a year away. */
export function formatDeadline(moment: Date | string): string {
  const isFar = Math.abs(new Date(moment).getTime() - Date.now()) > 183 * day;
  return (isFar ? farDeadlineFormat : deadlineFormat).format(new Date(moment)).replace(',', '');
}

/** The time on Auckland's clocks, as a date-and-time box holds it: 2026-04-01T18:00. */
export function toLocalTime(moment: Date | string): string {
  return localTimeFormat.format(new Date(moment)).replace(' ', 'T');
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
