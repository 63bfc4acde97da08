import { now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import { narrow, signedIn } from '#server/platform/http/policy.ts';
import type { Member } from '#server/platform/sessions.ts';
import { Detour } from '#shared/kit/errors.ts';

/** `url` is where the member sits it. Locking again moves the end. */
export async function lockForSitting(memberId: number, url: string, endsAt: Date): Promise<void> {
  await db()
    .insertInto('sittingLocks')
    .values({ memberId, url, beganAt: now(), endsAt })
    .onConflict((conflict) => conflict.columns(['memberId', 'url']).doUpdateSet({ endsAt }))
    .execute();
}

export async function unlockSitting(memberId: number, url: string): Promise<void> {
  await db().deleteFrom('sittingLocks').where('memberId', '=', memberId).where('url', '=', url).execute();
}

/** For anything that shows notes, hints, keys or marks, whatever role the member has switched to. */
export function checkNotSitting({ member: { sittingUrl } }: { member: Member }): object {
  if (sittingUrl) throw new Detour('This is closed until you hand in your assessment.', sittingUrl);
  return {};
}

export const outsideSitting = narrow(signedIn, checkNotSitting);
