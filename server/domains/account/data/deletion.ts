import { stopRenewingJob } from '#server/domains/billing/index.ts';
import { addressesOf, checkDeletionConfirmation, confirmsDeletionBy } from '#server/domains/members/index.ts';
import { notify, withdrawNews } from '#server/domains/notifications/index.ts';
import { audit } from '#server/platform/audit.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import { db, lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import type { Domain } from '#server/platform/domain.ts';
import { forgetInPlatform, type Obstacle } from '#server/platform/erasure.ts';
import { enqueue } from '#server/platform/jobs.ts';
import { logFault } from '#server/platform/log.ts';
import { sendMail } from '#server/platform/mail.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import type { Member } from '#server/platform/sessions.ts';
import { absoluteUrl } from '#server/platform/settings.ts';
import { type Deletion, deletionDays, yourDataUrl } from '#shared/account/data-api.ts';
import { day, formatDay } from '#shared/kit/dates.ts';
import { forbidden } from '#shared/kit/errors.ts';
import { deletionEmail } from '#templates/emails/account.ts';

/** Each request sends mail, perhaps to an address that nobody has confirmed. */
const requestsPerMember = new RateLimit({
  name: 'deletion',
  allowed: 5,
  per: day,
  message: 'You have asked for this five times today. Try again tomorrow.',
});

export async function deletionOf(memberId: number, domains: Domain[]): Promise<Deletion> {
  const request = await db()
    .selectFrom('accountDeletions')
    .select('dueAt')
    .where('memberId', '=', memberId)
    .executeTakeFirst();
  return {
    dueAt: request?.dueAt.toISOString() ?? null,
    confirmBy: await confirmsDeletionBy(memberId),
    obstacles: await obstaclesTo(memberId, domains),
  };
}

/** Asking again changes nothing, and keeps the first date. */
export async function requestDeletion(
  member: Member,
  confirmation: string,
  domains: Domain[],
): Promise<void> {
  // Whoever holds the slip can sign in, so being signed in does not show that this is the student's wish.
  if (member.isManaged)
    throw forbidden('A teacher manages this account. Make it your own before you delete it.');
  await checkDeletionConfirmation(member, confirmation);
  await requestsPerMember.spend(member.id);
  await transaction(async () => {
    const request = await db()
      .insertInto('accountDeletions')
      .values({ memberId: member.id, dueAt: fromNow(deletionDays * day) })
      .onConflict((existing) => existing.doNothing())
      .returning('dueAt')
      .executeTakeFirst();
    if (!request) return;
    await audit('account.deletion-requested', { actorId: member.id, memberId: member.id });
    await enqueue(stopRenewingJob, { memberId: member.id });
    await notify([member.id], {
      topic: 'deletion',
      title: `Your account will be deleted on ${formatDay(request.dueAt)}`,
      detail: 'Until then you can change your mind.',
      url: yourDataUrl,
    });
    await mailNotice(member, request.dueAt, await obstaclesTo(member.id, domains));
  });
}

export function cancelDeletion(memberId: number): Promise<void> {
  return transaction(async () => {
    const { numDeletedRows } = await db()
      .deleteFrom('accountDeletions')
      .where('memberId', '=', memberId)
      .executeTakeFirst();
    await withdrawNews(['deletion'], [memberId]);
    if (numDeletedRows > 0) await audit('account.deletion-cancelled', { actorId: memberId, memberId });
  });
}

/** One that fails is tried again on the next round, and holds up no other. */
export async function eraseDueAccounts(domains: Domain[]): Promise<void> {
  const due = await db()
    .selectFrom('accountDeletions')
    .select('memberId')
    .where('dueAt', '<=', now())
    .orderBy('dueAt')
    .execute();
  for (const { memberId } of due) {
    await transaction(() => erase(memberId, domains)).catch((error: unknown) =>
      logFault('An account could not be erased', error),
    );
  }
}

async function erase(memberId: number, domains: Domain[]): Promise<void> {
  // Two owners of a class, erased side by side, would each count on the other staying.
  await lockUntilCommit('erasure');
  const isStillDue = await db()
    .selectFrom('accountDeletions')
    .select('memberId')
    .where('memberId', '=', memberId)
    .where('dueAt', '<=', now())
    .forUpdate()
    .executeTakeFirst();
  if (!isStillDue || (await obstaclesTo(memberId, domains)).length > 0) return;

  const addresses = await addressesOf(memberId);
  const inLowerCase = (some: typeof addresses): string[] => some.map(({ email }) => email.toLowerCase());
  const leaver = {
    memberId,
    emails: inLowerCase(addresses),
    confirmedEmails: inLowerCase(addresses.filter(({ confirmed }) => confirmed)),
  };
  await forgetInPlatform(leaver);
  for (const { erasure } of domains.toReversed()) await erasure?.forget?.(leaver);
  await audit('account.erased', { actorId: null });
}

async function obstaclesTo(memberId: number, domains: Domain[]): Promise<Obstacle[]> {
  const obstacles = [];
  for (const { erasure } of domains) obstacles.push(...((await erasure?.obstacles?.(memberId)) ?? []));
  return obstacles;
}

async function mailNotice({ id, firstName }: Member, dueAt: Date, obstacles: Obstacle[]): Promise<void> {
  const reasons = obstacles.map(({ reason }) => reason);
  const email = deletionEmail({ firstName, dueAt, reasons, url: absoluteUrl(yourDataUrl) });
  const addresses = (await addressesOf(id)).filter(({ isPrimary, confirmed }) => isPrimary || confirmed);
  await sendMail(...addresses.map((address) => ({ to: address.email, ...email })));
}
