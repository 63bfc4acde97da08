import { audit } from '#server/platform/audit.ts';
import { now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import { endSessionsOf } from '#server/platform/sessions.ts';
import { conflict, forbidden, orNotFound } from '#shared/kit/errors.ts';

export function setSuspended(
  actorId: number,
  memberId: number,
  isSuspended: boolean,
  reason?: string,
): Promise<void> {
  return transaction(async () => {
    if (actorId === memberId) throw conflict('You cannot suspend your own account.');
    orNotFound(
      await db()
        .updateTable('members')
        .set({ suspendedAt: isSuspended ? now() : null })
        .where('id', '=', memberId)
        .returning('id')
        .executeTakeFirst(),
    );
    if (isSuspended) await endSessionsOf(memberId);
    await audit(isSuspended ? 'account.suspended' : 'account.suspension-lifted', {
      actorId,
      memberId,
      details: { reason },
    });
  });
}

/** Its lock makes a suspension wait for a sign-in that is under way, and so end that session too. */
export async function checkNotSuspended(memberId: number): Promise<void> {
  const member = await db()
    .selectFrom('members')
    .select('suspendedAt')
    .where('id', '=', memberId)
    .forShare()
    .executeTakeFirst();
  if (member?.suspendedAt) throw forbidden('This account is suspended. Use “Contact us” to ask why.');
}
