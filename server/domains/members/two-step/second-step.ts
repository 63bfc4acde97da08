import { db } from '#server/platform/db/index.ts';
import { sealedCookie } from '#server/platform/http/sealed-cookie.ts';
import type { Visit } from '#server/platform/http/visit.ts';
import { conflict } from '#shared/kit/errors.ts';
import type { Arrival, Destination } from '#shared/members/api.ts';
import { homeUrl } from '#shared/members/roles.ts';
import { admit } from '../devices.ts';
import { findToken, issueToken, purposes, spendToken } from '../tokens.ts';
import { hasTwoStep } from './authenticator.ts';
import { withCode } from './codes.ts';

const { path, lifetime } = purposes['second-step'];

/** In a cookie rather than the address, which a shared laptop's history would keep. */
const waiting = sealedCookie<{ token: string; remembered: boolean }>('fernpath-second-step', lifetime);

/** Every way in to an existing account ends here: it signs the member in, or asks for their code first. */
export async function passFirstStep(visit: Visit, memberId: number, remembered = false): Promise<Arrival> {
  if (await hasTwoStep(memberId)) {
    waiting.set(visit, { token: await issueToken('second-step', memberId), remembered });
    return { signedIn: false, url: path };
  }
  await admit(visit, memberId, remembered);
  return { signedIn: true, url: await homeOf(memberId) };
}

export async function awaitsSecondStep(visit: Visit): Promise<boolean> {
  return (await findToken('second-step', waiting.read(visit)?.token ?? '')) !== undefined;
}

export async function passSecondStep(visit: Visit, code: string): Promise<Destination> {
  const { token = '', remembered = false } = waiting.read(visit) ?? {};
  const found = await findToken('second-step', token);
  if (!found) throw conflict('This sign-in has timed out. Start again.');
  return withCode(found.memberId, code, async () => {
    await spendToken('second-step', token);
    await admit(visit, found.memberId, remembered);
    waiting.clear(visit);
    return { url: await homeOf(found.memberId) };
  });
}

async function homeOf(memberId: number): Promise<string> {
  const member = db().selectFrom('members').select(['primaryRole', 'isStaff']).where('id', '=', memberId);
  return homeUrl(await member.executeTakeFirstOrThrow());
}
