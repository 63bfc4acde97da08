import { catalogue } from '#server/domains/curriculum/index.ts';
import { studentsWhoOpened } from '#server/domains/learning/index.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import type { Member } from '#server/platform/sessions.ts';
import { second } from '#shared/kit/dates.ts';
import type { Editing } from '#shared/studio/editing-api.ts';

// A background tab may call only once a minute.
const goneAfter = 90 * second;

export async function notePresence(member: Member, activityId: number, isLeaving: boolean): Promise<Editing> {
  const seenAt = isLeaving ? fromNow(-goneAfter) : now();
  await db()
    .insertInto('activityEditors')
    .values({ activityId, memberId: member.id, seenAt })
    .onConflict((conflict) => conflict.columns(['activityId', 'memberId']).doUpdateSet({ seenAt }))
    .execute();
  return editingOf(member, activityId);
}

export async function editingOf(member: Member, activityId: number): Promise<Editing> {
  const others = await db()
    .selectFrom('activityEditors')
    .innerJoin('members', 'members.id', 'memberId')
    .select(['firstName', 'lastName'])
    .where('activityId', '=', activityId)
    .where('memberId', '!=', member.id)
    .where('seenAt', '>', fromNow(-goneAfter))
    .orderBy('lastName')
    .execute();
  return {
    students: catalogue().placesByActivityId.has(activityId) ? await studentsWhoOpened([activityId]) : 0,
    others: others.map(({ firstName, lastName }) => `${firstName} ${lastName}`),
  };
}
