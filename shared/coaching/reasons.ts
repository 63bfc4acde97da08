import type { Grade } from '#shared/curriculum/outline.ts';
import { formatDay } from '#shared/kit/dates.ts';
import { counted } from '#shared/kit/text.ts';
import type { Gain } from './gains.ts';
import { gradeNames } from './schemas.ts';

export function reasonToStudy(gain: Gain, working: Grade | undefined): string {
  const clauses = [
    gainInWords(gain),
    ...(working ? [`you are working at ${working.name}`] : []),
    ...(gain.exam ? [`its exam is on ${formatDay(gain.exam.date)}`] : []),
  ];
  const sentence = [clauses.slice(0, -1).join(', '), clauses.at(-1)].filter(Boolean).join(', and ');
  return `${sentence}.${entryAdvice(gain)}`;
}

export function reasonToName(gain: Gain): string {
  return `${gainInWords(gain)}.${entryAdvice(gain)}`;
}

/** Null unless something was left undone, or a whole week went by unplanned. */
export function catchUpNote(done: number, planned: number, weeksAgo: number): string | null {
  if (planned === 0 || (done === planned && weeksAgo <= 1)) return null;
  const missed =
    weeksAgo > 1
      ? `Your last plan was ${weeksAgo} weeks ago`
      : done === 0
        ? 'You missed last week'
        : `You finished ${done} of last week’s ${planned} activities`;
  return `${missed}, so this week is re-planned from where you are now, with no extra minutes to make up.`;
}

function gainInWords({ grade, helps: [need] }: Gain): string {
  const result = grade === 'achieved' || need?.isCompulsory ? 'Passing this' : `${gradeNames[grade]} here`;
  if (!need) return result;
  const share = need.closed === need.short ? 'the' : `${need.closed} of the`;
  return `${result} would give you ${share} ${counted(need.short, need.noun)} you still need${need.suffix}`;
}

function entryAdvice({ isOwn }: Gain): string {
  return isOwn ? '' : ' It is not in your subjects, so ask your school about entering it.';
}
