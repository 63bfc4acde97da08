import { db } from '#server/platform/db/index.ts';
import { clientAddress, type Visit } from '#server/platform/http/visit.ts';
import type { OutputOf, ParsedInputOf } from '#shared/kit/endpoint.ts';
import { invalid, notSignedIn } from '#shared/kit/errors.ts';
import { fold } from '#shared/kit/text.ts';
import type { membersApi } from '#shared/members/api.ts';
import { holderOf } from './addresses.ts';
import { isKnownDevice } from './devices.ts';
import {
  failuresOnKnownDevices,
  failuresPerAccount,
  failuresPerNetwork,
  wrongSlipsPerMember,
} from './limits.ts';
import { isPassword } from './passwords.ts';
import { isSignInCode } from './sign-in-codes.ts';
import { issueLink } from './tokens.ts';
import { passFirstStep } from './two-step/second-step.ts';

interface Account {
  id: number;
  passwordHash: string | null;
}

export async function signIn(
  visit: Visit,
  { login, password, remember }: ParsedInputOf<typeof membersApi.signIn>,
): Promise<OutputOf<typeof membersApi.signIn>> {
  const claimed = await findAccount(login);
  const failures = claimed && isKnownDevice(visit, claimed.id) ? failuresOnKnownDevices : failuresPerAccount;
  const account = await failuresPerNetwork.countingFailures(clientAddress(visit), () =>
    failures.guardingGuesses(claimed?.id ?? `login:${login.toLowerCase()}`, () => prove(claimed, password)),
  );
  // Only a slip's code gets this far without a password, and all that it allows is choosing one.
  if (account.passwordHash === null) {
    return { signedIn: false, url: await issueLink('set-password', { memberId: account.id, email: null }) };
  }
  return passFirstStep(visit, account.id, remember);
}

/** The managed account that a slip is for. Guesses count against it as they would at the sign-in page. */
export async function proveSlip(
  memberId: number,
  { username, code }: { username: string; code: string },
): Promise<number> {
  const account = await findAccount(username);
  return wrongSlipsPerMember.guardingGuesses(memberId, () =>
    failuresPerAccount.guardingGuesses(account?.id ?? `login:${username.toLowerCase()}`, async () => {
      if (account?.passwordHash === null && (await isSignInCode(account.id, code))) return account.id;
      throw invalid({ code: 'That username and code do not match an unused slip.' });
    }),
  );
}

async function findAccount(login: string): Promise<Account | undefined> {
  const accounts = db().selectFrom('members').select(['id', 'passwordHash']);
  if (!login.includes('@')) return accounts.where('username', '=', fold(login)).executeTakeFirst();
  const holder = await holderOf(login);
  return holder && accounts.where('id', '=', holder.memberId).executeTakeFirst();
}

async function prove(account: Account | undefined, typed: string): Promise<Account> {
  if (account?.passwordHash === null && (await isSignInCode(account.id, typed))) return account;
  if ((await isPassword(account?.passwordHash, typed)) && account) return account;
  throw notSignedIn('Those details do not match an account. Check them and try again.');
}
