import { sql } from 'kysely';
import { now } from '#server/platform/clock.ts';
import { db, isAnyOf, lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import type { MemberQuery } from '#server/platform/db/read-together.ts';
import { settings } from '#server/platform/settings.ts';
import { conflict, invalid } from '#shared/kit/errors.ts';

export interface Address {
  id: number;
  email: string;
  isPrimary: boolean;
  confirmed: boolean;
}

export interface Holder {
  memberId: number;
  firstName: string;
  email: string;
  isManaged: boolean;
  confirmed: boolean;
}

export const lowerCaseEmail = sql<string>`lower(email)`;
const confirmed = sql<boolean>`confirmed_at is not null`.as('confirmed');

/** An address that was added and is not yet confirmed. It signs nobody in, and stands in nobody's way. */
export const isWaiting = sql<boolean>`(not is_primary and confirmed_at is null)`;

export const addressTaken = 'That address already belongs to another account.';

/** The primary address comes first. */
export const addressesQuery: MemberQuery<Address> = (memberId) =>
  db()
    .selectFrom('memberEmails')
    .select(['id', 'email', 'isPrimary', confirmed])
    .where('memberId', '=', memberId)
    .orderBy('isPrimary', 'desc')
    .orderBy('id');

export function addressesOf(memberId: number): Promise<Address[]> {
  return addressesQuery(memberId).execute();
}

export async function confirmedAddressOf(memberId: number): Promise<string | undefined> {
  return (await addressesOf(memberId)).find((address) => address.confirmed)?.email;
}

/** In lower case. */
export async function confirmedEmailsOf(memberId: number): Promise<string[]> {
  return (await addressesOf(memberId))
    .filter((address) => address.confirmed)
    .map(({ email }) => email.toLowerCase());
}

export function holdersOf(emails: string[]): Promise<Holder[]> {
  const wanted = emails.map((email) => email.toLowerCase());
  return db()
    .selectFrom('memberEmails')
    .innerJoin('members', 'members.id', 'memberEmails.memberId')
    .select(['memberId', 'firstName', 'email', 'isManaged', confirmed])
    .where(isAnyOf(lowerCaseEmail, wanted))
    .where((row) => row.not(isWaiting))
    .execute();
}

export async function holderOf(email: string): Promise<Holder | undefined> {
  return (await holdersOf([email]))[0];
}

/** Take this before deciding that an address or a username is free. */
export function lockAddresses(): Promise<void> {
  return lockUntilCommit('addresses');
}

/** Takes the address from anyone who has not confirmed it. A member's first confirmed address becomes their primary. */
export function confirmAddress(memberId: number, email: string): Promise<void> {
  return transaction(async () => {
    await lockAddresses();
    const holder = await holderOf(email);
    if (holder?.confirmed && holder.memberId === memberId) return;
    if (holder?.confirmed) throw conflict(addressTaken);
    await takeFromOthers(memberId, email, holder);

    const addresses = await addressesOf(memberId);
    const listed = addresses.find((address) => isSameAddress(address.email, email));
    const primary = addresses.find((address) => address.isPrimary);
    if (primary && !primary.confirmed) {
      // An address that was never listed corrects the one given at registration, and so replaces it.
      await (listed
        ? db().updateTable('memberEmails').set({ isPrimary: false }).where('id', '=', primary.id).execute()
        : db().deleteFrom('memberEmails').where('id', '=', primary.id).execute());
    }
    const proven = { isPrimary: !primary?.confirmed, confirmedAt: now() };
    await (listed
      ? db().updateTable('memberEmails').set(proven).where('id', '=', listed.id).execute()
      : db()
          .insertInto('memberEmails')
          .values({ memberId, email, ...proven })
          .execute());
    await endLinksOf(memberId);
  });
}

export function isSameAddress(first: string, second: string): boolean {
  return first.toLowerCase() === second.toLowerCase();
}

/** Whoever held it as their primary has confirmed nothing, and is left with no address. */
async function takeFromOthers(memberId: number, email: string, holder: Holder | undefined): Promise<void> {
  await db().deleteFrom('memberTokens').where(lowerCaseEmail, '=', email.toLowerCase()).execute();
  await db()
    .deleteFrom('memberEmails')
    .where('memberId', '!=', memberId)
    .where('confirmedAt', 'is', null)
    .where((row) =>
      row.or([
        row(lowerCaseEmail, '=', email.toLowerCase()),
        isAnyOf('memberId', holder ? [holder.memberId] : []),
      ]),
    )
    .execute();
}

/** Only the links that would confirm a waiting address are kept. */
async function endLinksOf(memberId: number): Promise<void> {
  const waiting = db()
    .selectFrom('memberEmails')
    .select(lowerCaseEmail.as('email'))
    .where('memberId', '=', memberId)
    .where(isWaiting);
  await db()
    .deleteFrom('memberTokens')
    .where('memberId', '=', memberId)
    .where((row) => row.or([row('purpose', '!=', 'confirm-email'), row(lowerCaseEmail, 'not in', waiting)]))
    .execute();
}

export function checkSchoolDomain(email: string, field = 'email'): void {
  const domains = settings().SCHOOL_DOMAINS;
  if (domains.length === 0 || domains.some((domain) => email.toLowerCase().endsWith(`@${domain}`))) return;
  throw invalid({ [field]: `Use your school address, which ends in @${domains.join(' or @')}.` });
}
