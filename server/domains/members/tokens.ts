import type { Selectable } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import type { Job } from '#server/platform/jobs.ts';
import { randomToken, sign } from '#server/platform/secrets.ts';
import { day, hour, minute } from '#shared/kit/dates.ts';
import { invalid } from '#shared/kit/errors.ts';
import { addressesOf } from './addresses.ts';

type Purpose = Tables['memberTokens']['purpose'];

export interface TokenHolder {
  memberId: number;
  /** Where the link is mailed. Using it then proves that address. */
  email: string | null;
  /** The operator's link, which also removes two-step sign-in and linked providers. */
  resetsSignIn?: boolean;
}

type FoundToken = TokenHolder & Pick<Selectable<Tables['members']>, 'firstName' | 'lastName' | 'username'>;

export const purposes: Record<Purpose, { path: string; lifetime: number }> = {
  'confirm-email': { path: '/confirm-email', lifetime: 7 * day },
  'set-password': { path: '/choose-password', lifetime: hour },
  'claim-account': { path: '/claim-account', lifetime: 14 * day },
  'second-step': { path: '/sign-in/two-step', lifetime: 10 * minute },
};

/** Stores a one-time token for each holder, and returns the paths that use them. */
export async function issueLinks(purpose: Purpose, holders: TokenHolder[]): Promise<string[]> {
  return (await issueTokens(purpose, holders)).map((token) => `${purposes[purpose].path}?token=${token}`);
}

export async function issueToken(purpose: Purpose, memberId: number): Promise<string> {
  const [token = ''] = await issueTokens(purpose, [{ memberId, email: null }]);
  return token;
}

async function issueTokens(purpose: Purpose, holders: TokenHolder[]): Promise<string[]> {
  if (holders.length === 0) return [];
  const issued = holders.map((holder) => ({ ...holder, token: randomToken() }));
  const rows = issued.map(({ memberId, email, resetsSignIn = false, token }) => ({
    memberId,
    email,
    resetsSignIn,
    purpose,
    tokenHash: sign(purpose, token),
    expiresAt: fromNow(purposes[purpose].lifetime),
  }));
  await db().insertInto('memberTokens').values(rows).execute();
  return issued.map(({ token }) => token);
}

export async function issueLink(purpose: Purpose, holder: TokenHolder): Promise<string> {
  const [path = ''] = await issueLinks(purpose, [holder]);
  return path;
}

export function findToken(purpose: Purpose, token: string): Promise<FoundToken | undefined> {
  return db()
    .selectFrom('memberTokens')
    .innerJoin('members', 'members.id', 'memberTokens.memberId')
    .select(['memberId', 'email', 'resetsSignIn', 'firstName', 'lastName', 'username'])
    .where('tokenHash', '=', sign(purpose, token))
    .where('expiresAt', '>', now())
    .executeTakeFirst();
}

/** Everything that the token's member signs in with, or will once it is used. */
export async function loginsFor(purpose: Purpose, token: string): Promise<string[]> {
  const found = await findToken(purpose, token);
  if (!found) return [];
  const held = (await addressesOf(found.memberId)).map(({ email }) => email);
  return [found.username, found.email, ...held].filter((login) => login !== null);
}

/** Call it inside the transaction of what the token allows. */
export async function spendToken(purpose: Purpose, token: string): Promise<FoundToken> {
  const found = await findToken(purpose, token);
  const spent = await db()
    .deleteFrom('memberTokens')
    .where('tokenHash', '=', sign(purpose, token))
    .executeTakeFirst();
  if (!found || spent.numDeletedRows === 0n) {
    throw invalid({ token: 'This link has expired or has been used. Ask for a new one.' });
  }
  return found;
}

export const forgetExpiredTokensJob: Job<object> = {
  name: 'forget-expired-tokens',
  schedule: '15 3 * * *',
  async run() {
    await db().deleteFrom('memberTokens').where('expiresAt', '<', now()).execute();
  },
};
