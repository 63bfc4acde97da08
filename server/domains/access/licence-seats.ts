import { sql } from 'kysely';
import { now } from '#server/platform/clock.ts';
import { db, isAnyOf } from '#server/platform/db/index.ts';
import { liveGrantsOf } from './grants.ts';

export interface LicencePool {
  id: number;
  seats: number;
  startsAt: Date;
  endsAt: Date;
}

export async function saveLicencePool(
  schoolId: number,
  { id, ...pool }: Omit<LicencePool, 'id'> & { id?: number },
): Promise<number> {
  const saving = id
    ? db().updateTable('seatPools').set(pool).where('id', '=', id).returning('id')
    : db()
        .insertInto('seatPools')
        .values({ ...pool, schoolId })
        .returning('id');
  return (await saving.executeTakeFirstOrThrow()).id;
}

/** Makes these members, and no others, hold the pool's seats from now or its start. Call it under the school's lock. */
export async function fillLicencePool(
  { id, startsAt, endsAt }: LicencePool,
  memberIds: number[],
): Promise<void> {
  const isHeld = sql<boolean>`(source = 'licence' and source_id = ${id} and ends_at > greatest(starts_at, ${now()}))`;
  const held = await db()
    .updateTable('grants')
    .set({
      endsAt: sql`greatest(starts_at, case when ${isAnyOf('memberId', memberIds)} then ${endsAt} else ${now()} end::timestamptz)`,
    })
    .where(isHeld)
    .returning('memberId')
    .execute();
  const heldIds = new Set(held.map(({ memberId }) => memberId));
  const grant = {
    source: 'licence' as const,
    sourceId: id,
    startsAt: startsAt > now() ? startsAt : now(),
    endsAt,
  };
  const rows = memberIds
    .filter((memberId) => !heldIds.has(memberId))
    .map((memberId) => ({ memberId, ...grant }));
  if (rows.length > 0 && endsAt > now()) await db().insertInto('grants').values(rows).execute();
}

/** Those who held a seat to the pool's end, and have none on another licence. */
export async function unseatedByEndOf({ id, endsAt }: LicencePool): Promise<number[]> {
  const held = await db()
    .selectFrom('grants')
    .select('memberId')
    .where('source', '=', 'licence')
    .where('sourceId', '=', id)
    .where('endsAt', '>=', endsAt)
    .execute();
  const heldIds = held.map(({ memberId }) => memberId);
  const seated = (await liveGrantsOf(heldIds)).filter(({ source }) => source === 'licence');
  const seatedIds = new Set(seated.map(({ memberId }) => memberId));
  return heldIds.filter((memberId) => !seatedIds.has(memberId));
}
