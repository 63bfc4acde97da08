import { audit } from '#server/platform/audit.ts';
import { transaction } from '#server/platform/db/index.ts';
import { checkRecaptcha } from '#server/platform/gateways/recaptcha.ts';
import { clientAddress, type Visit } from '#server/platform/http/visit.ts';
import { sendMail } from '#server/platform/mail.ts';
import { absoluteUrl } from '#server/platform/settings.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { conflict, invalid } from '#shared/kit/errors.ts';
import type { Arrival, membersApi } from '#shared/members/api.ts';
import { passwordResetEmail } from '#templates/emails/members.ts';
import { replaceCredentials } from './accounts.ts';
import { addressesOf, confirmAddress, holderOf, confirmedAddressOf } from './addresses.ts';
import { tellPrimaryAddress } from './changes.ts';
import { mailClaimLink } from './claiming.ts';
import { failuresPerAccount, linksPerAddress, visitorMailPerNetwork } from './limits.ts';
import { hashPassword } from './passwords.ts';
import { removeIdentities } from './providers/identities.ts';
import { issueLink, loginsFor, spendToken } from './tokens.ts';
import { removeTwoStep } from './two-step/authenticator.ts';
import { passFirstStep } from './two-step/second-step.ts';

/** Answers alike whether or not the address has an account. */
export async function forgotPassword(
  visit: Visit,
  { email, recaptchaToken }: ParsedInputOf<typeof membersApi.forgotPassword>,
): Promise<void> {
  if (!visit.member) {
    await checkRecaptcha('forgot_password', recaptchaToken);
    await visitorMailPerNetwork.spend(clientAddress(visit));
  }
  if (email) return mailLinkTo(email);
  if (visit.member) return mailPasswordReset(visit.member.id);
  throw invalid({ email: 'Enter your email address.' });
}

export async function mailPasswordReset(memberId: number): Promise<void> {
  const [address] = await addressesOf(memberId);
  if (!address) throw conflict('This account has no email address to send a link to.');
  await mailLinkTo(address.email);
}

export async function resetPassword(visit: Visit, token: string, password: string): Promise<Arrival> {
  const passwordHash = await hashPassword(password, await loginsFor('set-password', token));
  return transaction(async () => {
    const { memberId, email, resetsSignIn } = await spendToken('set-password', token);
    // Whoever registered an address without proving it may not be the person who proves it now.
    const mayChangeHands = email !== null && !(await confirmedAddressOf(memberId));
    if (resetsSignIn || mayChangeHands) await removeIdentities(memberId);
    if (resetsSignIn) await removeTwoStep(memberId);
    await tellPrimaryAddress(memberId, 'Your password was changed', email);
    if (email) await confirmAddress(memberId, email);
    await replaceCredentials(memberId, passwordHash);
    await failuresPerAccount.reset(memberId);
    await audit('password.set', { actorId: memberId, memberId });
    return passFirstStep(visit, memberId);
  });
}

async function mailLinkTo(email: string): Promise<void> {
  await linksPerAddress.spend(email.toLowerCase());
  const holder = await holderOf(email);
  if (!holder) return;
  if (holder.isManaged) return mailClaimLink(holder);
  await transaction(async () => {
    const url = absoluteUrl(await issueLink('set-password', holder));
    await sendMail({ to: holder.email, ...passwordResetEmail(holder.firstName, url) });
  });
}
