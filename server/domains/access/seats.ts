import { sql } from 'kysely';
import { now } from '#server/platform/clock.ts';
import { compiledOnce } from '#server/platform/db/compiled-once.ts';
import { db, isAnyOf, lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import type { Erasure } from '#server/platform/erasure.ts';
import { settings } from '#server/platform/settings.ts';
import type { SeatInfo } from '#shared/access/seats.ts';
import { isLiveAt, liveGrantsOf } from './grants.ts';

/** A teacher with a plan, or a school with a licence. */
interface Holders {
  ownerId: number | null;
  schoolId: number | null;
}

export async function openSeatPool(pool: Partial<Holders> & { seats: number; endsAt?: Date }): Promise<void> {
  await db()
    .insertInto('seatPools')
    .values({ ...pool, startsAt: now() })
    .execute();
}

/** A school's licence comes before a teacher's own plan. */
const readPool = compiledOnce(({ ownerId, schoolId, moment }: Holders & { moment: Date }) =>
  db()
    .selectFrom('seatPools')
    .select(['id', 'seats', 'schoolId', 'endsAt'])
    .select(
      sql<number>`(select count(*)::integer from grants
        where source_id = seat_pools.id and source in ('seat', 'licence') and ${isLiveAt('grants', moment)})`.as(
        'taken',
      ),
    )
    .where(sql<boolean>`(owner_id = ${ownerId} or school_id = ${schoolId})`)
    .where(isLiveAt('seat_pools', moment))
    .orderBy('schoolId')
    .orderBy('id', 'desc')
    .limit(1),
);

export async function seatsOf({ ownerId, schoolId }: Holders): Promise<SeatInfo> {
  const none = { availableSeats: 0, assignedSeats: 0, totalSeats: 0 };
  if (settings().PAYWALL === 'off') return { ...none, source: 'not-needed' };
  const [pool] = (await readPool({ ownerId, schoolId, moment: now() })).rows;
  if (!pool) return { ...none, source: 'none' };
  return {
    source: pool.schoolId === null ? 'plan' : 'licence',
    totalSeats: pool.seats,
    assignedSeats: pool.taken,
    availableSeats: Math.max(0, pool.seats - pool.taken),
  };
}

export async function seatOwnerIds(): Promise<number[]> {
  const pools = await db()
    .selectFrom('seatPools')
    .select('ownerId')
    .distinct()
    .where(isLiveAt('seat_pools', now()))
    .execute();
  return pools.flatMap(({ ownerId }) => ownerId ?? []);
}

/** Frees the seats of those who are no longer the teacher's students, and seats the rest in order, skipping any with other access. */
export function assignSeats(ownerId: number, studentIds: () => Promise<number[]>): Promise<void> {
  return transaction(async () => {
    await lockUntilCommit(`seats:${ownerId}`);
    const [pool] = (await readPool({ ownerId, schoolId: null, moment: now() })).rows;
    if (!pool) return;
    const wanted = await studentIds();
    const freed = await endSeats([pool.id], wanted);
    const covered = new Set((await liveGrantsOf(wanted)).map(({ memberId }) => memberId));
    const seated = wanted
      .filter((id) => !covered.has(id))
      .slice(0, Math.max(0, pool.seats - pool.taken + freed));
    if (seated.length === 0) return;
    const seat = { source: 'seat' as const, sourceId: pool.id, startsAt: now(), endsAt: pool.endsAt };
    await db()
      .insertInto('grants')
      .values(seated.map((memberId) => ({ memberId, ...seat })))
      .execute();
  });
}

export const erasure: Erasure = {
  async forget({ memberId }) {
    const pools = await db().selectFrom('seatPools').select('id').where('ownerId', '=', memberId).execute();
    await endSeats(
      pools.map(({ id }) => id),
      [],
    );
  },
};

async function endSeats(poolIds: number[], keptMemberIds: number[]): Promise<number> {
  const { numUpdatedRows } = await db()
    .updateTable('grants')
    .set({ endsAt: now() })
    .where('source', '=', 'seat')
    .where(isAnyOf('sourceId', poolIds))
    .where(isLiveAt('grants', now()))
    .where((row) => row.not(isAnyOf('memberId', keptMemberIds)))
    .executeTakeFirst();
  return Number(numUpdatedRows);
}
