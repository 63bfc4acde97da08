import { holdersOf } from '#server/domains/members/index.ts';
import { notify, withdrawNews } from '#server/domains/notifications/index.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { Job } from '#server/platform/jobs.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import { familyUrl } from '#shared/credits/urls.ts';
import { day } from '#shared/kit/dates.ts';
import { forbidden, notFound } from '#shared/kit/errors.ts';
import { addLink, childrenOf, confirmedEmailOf, type Link, type Relative, topicOf } from './links.ts';

const lifetime = 14 * day;

const asking = new RateLimit({
  name: 'parent-requests',
  allowed: 5,
  per: day,
  message: 'That is five requests today. Ask your child for a code instead.',
});

/** It ends the same way whoever holds the address, so that nobody can use it to look for children. */
export async function askToLink(parentId: number, email: string): Promise<void> {
  if (!(await confirmedEmailOf(parentId)))
    throw forbidden('Confirm your own email address first, so that your child can tell who is asking.');
  await asking.spend(parentId);
  const childId = await studentWith(email);
  if (!childId || childId === parentId || (await childrenOf(parentId)).some(({ id }) => id === childId))
    return;
  await transaction(async () => {
    const fresh = { isDeclined: false, expiresAt: fromNow(lifetime) };
    const made = await db()
      .insertInto('parentRequests')
      .values({ parentId, childId, ...fresh })
      .onConflict((clash) =>
        clash
          .columns(['parentId', 'childId'])
          .doUpdateSet(fresh)
          .where('parentRequests.expiresAt', '<=', now()),
      )
      .returning('childId')
      .executeTakeFirst();
    if (!made) return;
    await notify([childId], {
      topic: topicOf({ parentId, childId }),
      title: 'Someone has asked to link as your parent',
      detail: 'They see nothing unless you approve.',
      url: familyUrl,
    });
  });
}

export function requestsTo(childId: number): Promise<Relative[]> {
  return db()
    .selectFrom('parentRequests')
    .innerJoin('members', 'members.id', 'parentId')
    .select(['id', 'firstName', 'lastName'])
    .where('childId', '=', childId)
    .where('isDeclined', '=', false)
    .where('expiresAt', '>', now())
    .orderBy('expiresAt')
    .execute();
}

export function answerRequest(link: Link, isApproved: boolean): Promise<void> {
  return transaction(async () => {
    const { numUpdatedRows } = await db()
      .updateTable('parentRequests')
      .set({ isDeclined: !isApproved, expiresAt: fromNow(lifetime) })
      .where('parentId', '=', link.parentId)
      .where('childId', '=', link.childId)
      .where('isDeclined', '=', false)
      .where('expiresAt', '>', now())
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw notFound('That request has been answered, or is out of date.');
    await withdrawNews([topicOf(link)], [link.childId]);
    if (isApproved) await addLink(link, link.childId);
  });
}

export const forgetExpiredJob: Job<object> = {
  name: 'forget-expired-parent-requests',
  schedule: '25 3 * * *',
  async run() {
    await db().deleteFrom('parentRequests').where('expiresAt', '<=', now()).execute();
    await db().deleteFrom('parentCodes').where('expiresAt', '<=', now()).execute();
  },
};

async function studentWith(email: string): Promise<number | undefined> {
  const holder = (await holdersOf([email])).find(({ confirmed, isManaged }) => confirmed && !isManaged);
  if (!holder) return undefined;
  const student = db()
    .selectFrom('members')
    .select('id')
    .where('id', '=', holder.memberId)
    .where('primaryRole', '=', 'NCEAStudent');
  return (await student.executeTakeFirst())?.id;
}
