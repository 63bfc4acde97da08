import { audit } from '#server/platform/audit.ts';
import { db } from '#server/platform/db/index.ts';
import { sendMail } from '#server/platform/mail.ts';
import { absoluteUrl } from '#server/platform/settings.ts';
import { accountNoticeEmail } from '#templates/emails/account-notice.ts';
import { isSameAddress } from './addresses.ts';

const changes = {
  'two-step.on': 'Two-step sign-in was turned on',
  'two-step.off': 'Two-step sign-in was turned off',
  'recovery-code.used': 'A recovery code was used',
  'recovery-codes.replaced': 'New recovery codes were made',
  'google.linked': 'Google sign-in was turned on',
  'google.unlinked': 'Google sign-in was turned off',
  'microsoft.linked': 'Microsoft sign-in was turned on',
  'microsoft.unlinked': 'Microsoft sign-in was turned off',
};

/** Audits a change to how a member signs in, and tells them of it in case it was not their doing. */
export async function recordChange(memberId: number, change: keyof typeof changes): Promise<void> {
  await audit(change, { actorId: memberId, memberId });
  await tellPrimaryAddress(memberId, changes[change]);
}

/**
 * Warns of a change that someone at a laptop left signed in could have made. An unconfirmed address may be a
 * stranger's, and `madeThrough`, the address whose link made the change, already knows.
 */
export async function tellPrimaryAddress(
  memberId: number,
  change: string,
  madeThrough?: string | null,
): Promise<void> {
  const primary = await db()
    .selectFrom('memberEmails')
    .innerJoin('members', 'members.id', 'memberEmails.memberId')
    .select(['email', 'firstName'])
    .where('memberId', '=', memberId)
    .where('isPrimary', '=', true)
    .where('confirmedAt', 'is not', null)
    .executeTakeFirst();
  if (!primary || isSameAddress(primary.email, madeThrough ?? '')) return;
  await sendMail({
    to: primary.email,
    ...accountNoticeEmail(primary.firstName, change, absoluteUrl('/forgot-password')),
  });
}
