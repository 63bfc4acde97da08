import { formatDay } from '#shared/kit/dates.ts';
import { counted } from '#shared/kit/text.ts';
import type { Tone } from '#shared/kit/theme.ts';
import type { Licence } from './licences-api.ts';
import type { PlannedPerson } from './roll-api.ts';

export const outcomeWording: Record<PlannedPerson['outcome'], { tone: Tone; words: string }> = {
  'new-account': { tone: 'success', words: 'New account' },
  'existing-account': { tone: 'success', words: 'Added, with the account they have' },
  invitation: { tone: 'info', words: 'Invited' },
  changed: { tone: 'warning', words: 'Changed' },
  unchanged: { tone: 'neutral', words: 'No change' },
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
