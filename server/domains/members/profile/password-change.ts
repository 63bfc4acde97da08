import { audit } from '#server/platform/audit.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { Visit } from '#server/platform/http/visit.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import { minute } from '#shared/kit/dates.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { conflict, invalid } from '#shared/kit/errors.ts';
import type { profileApi } from '#shared/members/profile-api.ts';
import { replaceCredentials } from '../accounts.ts';
import { addressesOf } from '../addresses.ts';
import { hashPassword, isPassword } from '../passwords.ts';
import { weaknessOf } from '../weak-passwords.ts';
import { tellPrimaryAddress } from '../changes.ts';

const wrongOldPasswords = new RateLimit({
  name: 'change-password',
  allowed: 5,
  per: 5 * minute,
  message: 'Too many wrong passwords. Wait five minutes, then try again.',
});

export async function changePassword(
  memberId: number,
  { oldPassword, newPassword, confirmNewPassword }: ParsedInputOf<typeof profileApi.updatePassword>,
  visit: Visit,
): Promise<void> {
  const { passwordHash, username } = await db()
    .selectFrom('members')
    .select(['passwordHash', 'username'])
    .where('id', '=', memberId)
    .executeTakeFirstOrThrow();
  if (passwordHash === null)
    throw conflict('You have no password yet. Ask us to email you a link that sets one.');
  await wrongOldPasswords.guardingGuesses(memberId, async () => {
    if (!(await isPassword(passwordHash, oldPassword)))
      throw invalid({ oldPassword: 'That is not your current password.' });
  });

  const logins = [username, ...(await addressesOf(memberId)).map(({ email }) => email)];
  const weakness = weaknessOf(
    newPassword,
    logins.filter((login) => login !== null),
  );
  if (weakness) throw invalid({ newPassword: weakness });
  if (confirmNewPassword !== newPassword)
    throw invalid({ confirmNewPassword: 'The two new passwords do not match.' });

  const newHash = await hashPassword(newPassword);
  await transaction(async () => {
    await replaceCredentials(memberId, newHash, visit);
    await audit('password.changed', { actorId: memberId, memberId });
    await tellPrimaryAddress(memberId, 'Your password was changed');
  });
}
