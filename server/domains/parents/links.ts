import { stopChildPlanJob } from '#server/domains/billing/index.ts';
import { confirmedEmailsOf } from '#server/domains/members/index.ts';
import { notify } from '#server/domains/notifications/index.ts';
import { audit } from '#server/platform/audit.ts';
import { now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { Erasure } from '#server/platform/erasure.ts';
import { enqueue } from '#server/platform/jobs.ts';
import { familyUrl } from '#shared/credits/urls.ts';
import { notFound } from '#shared/kit/errors.ts';

export interface Link {
  parentId: number;
  childId: number;
}

export interface Relative {
  id: number;
  firstName: string;
  lastName: string;
}

export function childrenOf(parentId: number): Promise<Relative[]> {
  return db()
    .selectFrom('parentLinks')
    .innerJoin('members', 'members.id', 'childId')
    .select(['id', 'firstName', 'lastName'])
    .where('parentId', '=', parentId)
    .orderBy('linkedAt')
    .orderBy('id')
    .execute();
}

export function parentsOf(childId: number): Promise<(Relative & { linkedAt: Date })[]> {
  return db()
    .selectFrom('parentLinks')
    .innerJoin('members', 'members.id', 'parentId')
    .select(['id', 'firstName', 'lastName', 'linkedAt'])
    .where('childId', '=', childId)
    .orderBy('linkedAt')
    .execute();
}

/** An address that is not confirmed may be someone else's. */
export async function confirmedEmailOf(memberId: number): Promise<string | null> {
  return (await confirmedEmailsOf(memberId))[0] ?? null;
}

/** Call it inside the transaction that uses up the child's consent. */
export async function addLink(link: Link, actorId: number): Promise<void> {
  const { parentId, childId } = link;
  await db()
    .deleteFrom('parentRequests')
    .where('parentId', '=', parentId)
    .where('childId', '=', childId)
    .execute();
  const added = await db()
    .insertInto('parentLinks')
    .values({ ...link, linkedAt: now() })
    .onConflict((clash) => clash.doNothing())
    .returning('childId')
    .executeTakeFirst();
  if (!added) return;
  await audit('parent.linked', { actorId, memberId: childId, details: { parentId } });
  await tellTheOther(link, actorId, {
    child: ['A parent used your code', 'They can now see your week. You can end the link at any time.'],
    parent: ['Your child approved your request', 'Their week is on your home page.'],
  });
}

export function endLink(link: Link, actorId: number): Promise<void> {
  const { parentId, childId } = link;
  return transaction(async () => {
    const { numDeletedRows } = await db()
      .deleteFrom('parentLinks')
      .where('parentId', '=', parentId)
      .where('childId', '=', childId)
      .executeTakeFirst();
    if (numDeletedRows === 0n) throw notFound();
    await enqueue(stopChildPlanJob, link);
    await audit('parent.unlinked', { actorId, memberId: childId, details: { parentId } });
    await tellTheOther(link, actorId, {
      child: ['A parent ended their link', 'Any plan that they pay for will not renew.'],
      parent: ['A link to a child has ended', 'Any plan that you pay for them will not renew.'],
    });
  });
}

export const erasure: Erasure = {
  async forget({ memberId: childId }) {
    await enqueue(
      stopChildPlanJob,
      ...(await parentsOf(childId)).map(({ id }) => ({ parentId: id, childId })),
    );
  },
};

export function topicOf({ parentId, childId }: Link): string {
  return `parent-link:${parentId}:${childId}`;
}

function tellTheOther(
  link: Link,
  actorId: number,
  news: Record<'child' | 'parent', [string, string]>,
): Promise<void> {
  const isForChild = actorId === link.parentId;
  const [title, detail] = isForChild ? news.child : news.parent;
  return notify([isForChild ? link.childId : link.parentId], {
    topic: topicOf(link),
    title,
    detail,
    url: isForChild ? familyUrl : '/dashboard',
  });
}
