import { counted } from '#shared/kit/text.ts';
import type { Week } from './schemas.ts';
import { longestGapMinutes } from './study-time.ts';

export const timeMethod = `This is an estimate. We add up the time between opening activities and answering questions, and count a gap of over ${longestGapMinutes} minutes as one minute. Long reading, videos and tests are undercounted. Class assessments and study away from Fernpath are left out.`;
export const secureMeaning =
  'A skill is secure once 4 of the last 5 first tries were right without a hint. It shows practice, and is not an NCEA result.';
export const creditsCaveat =
  'Fernpath awards no credits. This is worked out from the results recorded here, some entered by the student. NZQA’s record is the official one.';

const payers = {
  licence: 'the school’s licence',
  seat: 'a teacher’s plan',
  plan: 'their own plan',
  parent: 'a parent’s plan',
  code: 'a code',
};

export function minutesInWords(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 && counted(hours, 'hour'), (rest > 0 || hours === 0) && counted(rest, 'minute')]
    .filter(Boolean)
    .join(' ');
}

export function timeInWords({ firstName, days }: Week): string {
  const active = days.filter(({ minutes }) => minutes > 0);
  if (active.length === 0) return `${firstName} has not practised on Fernpath in the last 7 days.`;
  const total = active.reduce((sum, { minutes }) => sum + minutes, 0);
  return `${firstName} practised for about ${minutesInWords(total)}, on ${active.length} of the last 7 days.`;
}

export function coverInWords({ firstName, coveredBy }: Pick<Week, 'firstName' | 'coveredBy'>): string | null {
  if (coveredBy.length === 0) return null;
  return `${firstName} has unlimited time from ${coveredBy.map((source) => payers[source]).join(' and ')}.`;
}
