import { db } from '#server/platform/db/index.ts';
import type { Erasure } from '#server/platform/erasure.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import type { Member } from '#server/platform/sessions.ts';
import { minute } from '#shared/kit/dates.ts';
import { invalid } from '#shared/kit/errors.ts';
import { passwordHashOf } from './accounts.ts';
import { isPassword } from './passwords.ts';

const wrongConfirmations = new RateLimit({
  name: 'confirm-deletion',
  allowed: 5,
  per: 5 * minute,
  message: 'Too many wrong tries. Wait five minutes.',
});

export const erasure: Erasure = { forget: ({ memberId }) => removeAccount(memberId) };

export async function removeAccount(memberId: number): Promise<void> {
  await db().deleteFrom('members').where('id', '=', memberId).execute();
}

export async function confirmsDeletionBy(memberId: number): Promise<'password' | 'name'> {
  return (await passwordHashOf(memberId)) ? 'password' : 'name';
}

/** Refuses anything but the member's password or, when they have none, their name. */
export function checkDeletionConfirmation(member: Member, typed: string): Promise<void> {
  return wrongConfirmations.guardingGuesses(member.id, async () => {
    const passwordHash = await passwordHashOf(member.id);
    const name = `${member.firstName} ${member.lastName}`;
    if (passwordHash) {
      if (!(await isPassword(passwordHash, typed)))
        throw invalid({ confirmation: 'That is not your password.' });
    } else if (typed.trim().localeCompare(name, 'en-NZ', { sensitivity: 'base' }) !== 0) {
      throw invalid({ confirmation: `Type your name as ${name}.` });
    }
  });
}
