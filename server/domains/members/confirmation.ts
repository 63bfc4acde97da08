import { transaction } from '#server/platform/db/index.ts';
import { sendMail } from '#server/platform/mail.ts';
import type { Member } from '#server/platform/sessions.ts';
import { absoluteUrl } from '#server/platform/settings.ts';
import { conflict, invalid } from '#shared/kit/errors.ts';
import type { Destination } from '#shared/members/api.ts';
import { homeUrl } from '#shared/members/roles.ts';
import { confirmationEmail } from '#templates/emails/members.ts';
import { addressesOf, addressTaken, checkSchoolDomain, confirmAddress, holderOf } from './addresses.ts';
import { mailClaimLink, type Recipient } from './claiming.ts';
import { confirmationsPerMember, linksPerAddress } from './limits.ts';
import { tellPrimaryAddress } from './changes.ts';
import { issueLink, spendToken } from './tokens.ts';

/** Until a member has confirmed an address they may name another, which also mends a typing slip. */
export async function sendConfirmation(
  member: Member,
  given: string | undefined,
): Promise<{ email: string }> {
  const [current] = await addressesOf(member.id);
  if (current?.confirmed) throw conflict('Your email address is already confirmed.');
  const email = given ?? current?.email;
  if (!email) throw invalid({ email: 'Enter your email address.' });
  await allowLinkTo(member.id, email);

  const recipient = { memberId: member.id, firstName: member.firstName, email };
  await (member.isManaged ? mailClaimLink(recipient) : mailConfirmation(recipient));
  return { email };
}

/** Call it outside a transaction, so that a refused try still counts. */
export async function allowLinkTo(memberId: number, email: string): Promise<void> {
  checkSchoolDomain(email);
  await confirmationsPerMember.spend(memberId);
  if ((await holderOf(email))?.confirmed) throw invalid({ email: addressTaken });
  await linksPerAddress.spend(email.toLowerCase());
}

export function mailConfirmation(recipient: Recipient): Promise<void> {
  return transaction(async () => {
    const url = absoluteUrl(await issueLink('confirm-email', recipient));
    await sendMail({ to: recipient.email, ...confirmationEmail(recipient.firstName, url) });
  });
}

export function confirmEmail(token: string, viewer: Member | null): Promise<Destination> {
  return transaction(async () => {
    const { memberId, email } = await spendToken('confirm-email', token);
    if (email) {
      await tellPrimaryAddress(memberId, `${email} was added to your account`, email);
      await confirmAddress(memberId, email);
    }
    return { url: viewer ? homeUrl(viewer) : '/sign-in' };
  });
}
