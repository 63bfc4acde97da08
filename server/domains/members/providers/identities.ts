import { now } from '#server/platform/clock.ts';
import { db, lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import { conflict, notFound } from '#shared/kit/errors.ts';
import { type Provider, providerNames } from '#shared/members/providers.ts';
import type { SignInMethods } from '#shared/members/sign-on-api.ts';
import { passwordHashOf } from '../accounts.ts';
import { recordChange } from '../changes.ts';
import { type Identity, offeredProviders } from './openid.ts';

export function ownerOf({ issuer, subject }: Identity): Promise<{ id: number } | undefined> {
  return db()
    .selectFrom('providerIdentities')
    .innerJoin('members', 'members.id', 'providerIdentities.memberId')
    .select('id')
    .where('issuer', '=', issuer)
    .where('subject', '=', subject)
    .executeTakeFirst();
}

/** Each provider that the site offers, with the member's link to it. */
export async function providersOf(memberId: number): Promise<SignInMethods['providers']> {
  const links = await db()
    .selectFrom('providerIdentities')
    .select(['provider', 'email', 'linkedAt'])
    .where('memberId', '=', memberId)
    .execute();
  return offeredProviders().map((provider) => {
    const link = links.find((other) => other.provider === provider);
    return { provider, link: link ? { email: link.email, linkedAt: link.linkedAt.toISOString() } : null };
  });
}

export async function addIdentity(
  memberId: number,
  { provider, issuer, subject, email }: Identity,
): Promise<void> {
  const added = await db()
    .insertInto('providerIdentities')
    .values({ memberId, provider, issuer, subject, email, linkedAt: now() })
    .onConflict((clash) => clash.doNothing())
    .returning('memberId')
    .executeTakeFirst();
  if (!added) throw conflict(`A ${providerNames[provider]} account is already linked. Unlink it first.`);
}

export function unlinkProvider(memberId: number, provider: Provider): Promise<void> {
  return transaction(async () => {
    await lockUntilCommit(`ways-in:${memberId}`);
    const linked = (await providersOf(memberId)).filter(({ link }) => link).map((way) => way.provider);
    if (!linked.includes(provider)) throw notFound();
    if (linked.length === 1 && !(await passwordHashOf(memberId))) {
      throw conflict('This is your only way to sign in. Set a password first.');
    }
    await db()
      .deleteFrom('providerIdentities')
      .where('memberId', '=', memberId)
      .where('provider', '=', provider)
      .execute();
    await recordChange(memberId, `${provider}.unlinked`);
  });
}

export async function removeIdentities(memberId: number): Promise<void> {
  await db().deleteFrom('providerIdentities').where('memberId', '=', memberId).execute();
}
