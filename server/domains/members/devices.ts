import { transaction } from '#server/platform/db/index.ts';
import { setCookie } from '#server/platform/http/cookies.ts';
import type { Visit } from '#server/platform/http/visit.ts';
import { sign } from '#server/platform/secrets.ts';
import { startSession } from '#server/platform/sessions.ts';
import { day } from '#shared/kit/dates.ts';
import { checkNotSuspended } from './suspension.ts';

const deviceCookie = 'fernpath-device';
const mostMembersPerDevice = 40;

/** Signs a member in, and notes that they have used this device. */
export async function admit(visit: Visit, memberId: number, remembered = false): Promise<void> {
  await transaction(async () => {
    await checkNotSuspended(memberId);
    await startSession(visit, memberId, remembered);
  });
  const marks = [...new Set([markOf(memberId), ...marksOn(visit)])].slice(0, mostMembersPerDevice);
  setCookie(visit, deviceCookie, marks.join('.'), { maxAge: 365 * day, path: '/api/auth' });
}

export function isKnownDevice(visit: Visit, memberId: number): boolean {
  return marksOn(visit).includes(markOf(memberId));
}

function marksOn({ cookies }: Visit): string[] {
  return cookies[deviceCookie]?.match(/[\w-]{16}/g) ?? [];
}

/** A keyed hash, which tells the laptop's next user nothing. */
function markOf(memberId: number): string {
  return sign('device', String(memberId)).slice(0, 16);
}
