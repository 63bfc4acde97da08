import { audit } from '#server/platform/audit.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import type { Member } from '#server/platform/sessions.ts';
import { hour } from '#shared/kit/dates.ts';
import { conflict, invalid, orNotFound } from '#shared/kit/errors.ts';
import { type Address, addressesOf, isSameAddress, lockAddresses, lowerCaseEmail } from '../addresses.ts';
import { allowLinkTo, mailConfirmation, sendConfirmation } from '../confirmation.ts';
import { tellPrimaryAddress } from '../changes.ts';

const mostAddresses = 5;

/** Each change sends mail. */
const primaryChanges = new RateLimit({
  name: 'primary-address',
  allowed: 10,
  per: hour,
  message: 'You have changed your primary contact several times. Try again in an hour.',
});

export async function addEmail(member: Member, email: string): Promise<{ email: string }> {
  const { id: memberId, firstName, isManaged } = member;
  const addresses = await addressesOf(memberId);
  if (isManaged || addresses.length === 0) return sendConfirmation(member, email);
  checkRoomFor(email, addresses);
  await allowLinkTo(memberId, email);
  await transaction(async () => {
    await lockAddresses();
    checkRoomFor(email, await addressesOf(memberId));
    await db().insertInto('memberEmails').values({ memberId, email, isPrimary: false }).execute();
    await mailConfirmation({ memberId, firstName, email });
  });
  return { email };
}

export async function resendConfirmation(member: Member, id: number): Promise<{ email: string }> {
  const { email, confirmed, isPrimary } = await ownAddress(member.id, id);
  if (confirmed) throw conflict('That address is already confirmed.');
  if (isPrimary) return sendConfirmation(member, email);
  await allowLinkTo(member.id, email);
  await mailConfirmation({ memberId: member.id, firstName: member.firstName, email });
  return { email };
}

export async function makePrimary(memberId: number, id: number): Promise<void> {
  await primaryChanges.spend(memberId);
  await transaction(async () => {
    await lockAddresses();
    const { email, confirmed, isPrimary } = await ownAddress(memberId, id);
    if (isPrimary) return;
    if (!confirmed) throw conflict('Confirm that address first, with the link that we mailed to it.');
    await tellPrimaryAddress(memberId, `Your primary contact is now ${email}`);
    await db()
      .updateTable('memberEmails')
      .set({ isPrimary: false })
      .where('memberId', '=', memberId)
      .execute();
    await db().updateTable('memberEmails').set({ isPrimary: true }).where('id', '=', id).execute();
    await audit('email.made-primary', { actorId: memberId, memberId });
  });
}

export function removeEmail(memberId: number, id: number): Promise<void> {
  return transaction(async () => {
    await lockAddresses();
    const { email, isPrimary } = await ownAddress(memberId, id);
    if (isPrimary) throw conflict('Make another address your primary contact before you remove this one.');
    await db().deleteFrom('memberEmails').where('id', '=', id).execute();
    await db()
      .deleteFrom('memberTokens')
      .where('memberId', '=', memberId)
      .where(lowerCaseEmail, '=', email.toLowerCase())
      .execute();
    await audit('email.removed', { actorId: memberId, memberId });
  });
}

async function ownAddress(memberId: number, id: number): Promise<Address> {
  return orNotFound((await addressesOf(memberId)).find((address) => address.id === id));
}

function checkRoomFor(email: string, addresses: Address[]): void {
  if (addresses.some((address) => isSameAddress(address.email, email)))
    throw invalid({ email: 'That address is already on your account.' });
  if (addresses.length >= mostAddresses)
    throw invalid({ email: `An account can have ${mostAddresses} addresses. Remove one first.` });
}
