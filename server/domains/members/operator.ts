import { audit } from '#server/platform/audit.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { absoluteUrl } from '#server/platform/settings.ts';
import { emailPattern } from '#shared/kit/patterns.ts';
import { createAccount, replaceCredentials } from './accounts.ts';
import { addressesOf, type Holder, holderOf, lockAddresses } from './addresses.ts';
import { removeIdentities } from './providers/identities.ts';
import { issueLink } from './tokens.ts';

/** Makes a new staff account, or promotes the address's own. Returns the link that sets its password. */
export async function createStaff(email: string): Promise<string> {
  if (!emailPattern.test(email)) throw new OperatorError(`"${email}" is not an email address.`);
  return transaction(async () => {
    await lockAddresses();
    const holder = await holderOf(email);
    if (holder?.isManaged) throw new OperatorError(`${email} belongs to a student's managed account.`);
    if (holder && !holder.confirmed) await shutOutRegistrant(holder);
    const memberId = holder?.memberId ?? (await createUnnamedAccount(email));
    await db().updateTable('members').set({ isStaff: true }).where('id', '=', memberId).execute();
    await audit('staff.created', { actorId: null, memberId });
    return absoluteUrl(await issueLink('set-password', { memberId, email }));
  });
}

export function resetSignIn(email: string): Promise<string> {
  return transaction(async () => {
    const holder = await holderOf(email);
    if (!holder) throw new OperatorError(`No account has the address ${email}.`);
    await audit('sign-in.reset', { actorId: null, memberId: holder.memberId });
    // The link is not mailed, so using it says nothing about the address.
    return absoluteUrl(
      await issueLink('set-password', { memberId: holder.memberId, email: null, resetsSignIn: true }),
    );
  });
}

/** Anyone can register an address that is not theirs, and must not become staff by having done so. */
async function shutOutRegistrant({ memberId, email }: Holder): Promise<void> {
  if ((await addressesOf(memberId)).length > 1) {
    throw new OperatorError(
      `${email} is an unconfirmed address of an account that has others. Confirm or remove it first.`,
    );
  }
  await replaceCredentials(memberId, null);
  await removeIdentities(memberId);
}

function createUnnamedAccount(email: string): Promise<number> {
  const [firstName = 'New', lastName = 'Staff'] = (email.match(/[a-z]+(?=.*@)/gi) ?? []).map((word) =>
    word.replace(/^./, (first) => first.toUpperCase()),
  );
  return createAccount({ firstName, lastName, email, role: 'Teacher', passwordHash: null });
}

export async function staffIds(): Promise<number[]> {
  return (await db().selectFrom('members').select('id').where('isStaff', '=', true).execute()).map(
    ({ id }) => id,
  );
}
