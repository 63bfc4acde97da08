import { formatDay } from '#shared/kit/dates.ts';
import { counted } from '#shared/kit/text.ts';
import type { Tone } from '#shared/kit/theme.ts';
import type { Licence } from './licences-api.ts';
import type { PlannedPerson } from './roll-api.ts';

/** `planned` is for a preview, and `words` for once it is done. */
export const outcomeWording: Record<
  PlannedPerson['outcome'],
  { tone: Tone; words: string; planned: string }
> = {
  'new-account': { tone: 'info', words: 'New account', planned: 'Will get a new account' },
  'existing-account': {
    tone: 'info',
    words: 'Added, with the account they have',
    planned: 'Will be added, with their account',
  },
  invitation: { tone: 'info', words: 'Invited', planned: 'Will be invited' },
  changed: { tone: 'warning', words: 'Changed', planned: 'Will be changed' },
  unchanged: { tone: 'neutral', words: 'No change', planned: 'No change' },
};

export const licenceStates: Record<Licence['state'], { tone: Tone; words: string }> = {
  future: { tone: 'info', words: 'Not started' },
  current: { tone: 'success', words: 'Current' },
  expired: { tone: 'neutral', words: 'Expired' },
};

/** Midnight in Greenwich is the middle of that same day in Auckland. */
export function licenceInWords({
  seats,
  firstDay,
  lastDay,
}: Pick<Licence, 'seats' | 'firstDay' | 'lastDay'>): string {
  return `${counted(seats, 'seat')}, ${formatDay(firstDay)} to ${formatDay(lastDay)}`;
}

export function isArrival({ outcome }: Pick<PlannedPerson, 'outcome'>): boolean {
  return outcome !== 'changed' && outcome !== 'unchanged';
}
