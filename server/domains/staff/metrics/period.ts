import { aucklandDay, daysLater, fromLocalTime } from '#server/platform/calendar.ts';
import { now } from '#server/platform/clock.ts';
import { day, formatShortDay } from '#shared/kit/dates.ts';
import { invalid } from '#shared/kit/errors.ts';

export interface Period {
  start: Date;
  end: Date;
}

const mostBars = 14;

export function periodOf({ after, before }: { after?: string; before?: string }): Period {
  const read = (edge: string): Date => (edge.includes('T') ? new Date(edge) : fromLocalTime(edge));
  const end = before ? read(before) : new Date(aucklandDay(now().getTime()).end);
  const start = after ? read(after) : daysLater(end, -30);
  if (start >= end) throw invalid({ after: 'The period must start before it ends.' });
  if (start.getFullYear() < 1970) throw invalid({ after: 'Choose a later start.' });
  return { start, end };
}

/** The first and last of Auckland's days that it touches, as events store them. */
export function daysIn({ start, end }: Period): [first: string, last: string] {
  return [aucklandDay(start.getTime()).date, aucklandDay(end.getTime() - 1).date];
}

/** Days, or as many whole weeks as make the chart fit. Each is labelled by its first day. */
export function spansOf({ start, end }: Period): { heading: string; spans: (Period & { label: string })[] } {
  const days = Math.ceil((end.getTime() - start.getTime()) / day - 0.05);
  const step = days <= mostBars ? 1 : 7 * Math.ceil(days / mostBars / 7);
  const spans = Array.from({ length: Math.max(1, Math.ceil(days / step)) }, (_, index) => {
    const [from, to] = [daysLater(start, index * step), daysLater(start, (index + 1) * step)];
    const year = days > 365 ? ` ${aucklandDay(from.getTime()).date.slice(0, 4)}` : '';
    return { start: from, end: to < end ? to : end, label: formatShortDay(from) + year };
  });
  return { heading: step === 1 ? 'Day' : `${step === 7 ? 'Week' : `${step / 7} weeks`} from`, spans };
}
