import { sql } from 'kysely';
import { now } from '#server/platform/clock.ts';
import { compiledOnce } from '#server/platform/db/compiled-once.ts';
import { db } from '#server/platform/db/index.ts';
import { settings } from '#server/platform/settings.ts';
import type { SeatInfo } from '#shared/access/seats.ts';
import { isLiveAt } from './grants.ts';

/** A teacher with a plan, or a school with a licence. */
interface Holders {
  ownerId: number | null;
  schoolId: number | null;
}

export interface SeatPool {
  id: number;
  seats: number;
  schoolId: number | null;
  endsAt: Date | null;
  taken: number;
}

/** A teacher's own plan comes before their school's licence, since it is the one that seats a class unasked. */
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
    .orderBy('ownerId')
    .orderBy('id', 'desc')
    .limit(1),
);

export async function livePoolOf({ ownerId, schoolId }: Holders): Promise<SeatPool | undefined> {
  return (await readPool({ ownerId, schoolId, moment: now() })).rows[0];
}

export async function seatsOf(holders: Holders): Promise<SeatInfo> {
  const none = { availableSeats: 0, assignedSeats: 0, totalSeats: 0 };
  if (settings().PAYWALL === 'off') return { ...none, source: 'not-needed' };
  const pool = await livePoolOf(holders);
  if (!pool) return { ...none, source: 'none' };
  return {
    source: pool.schoolId === null ? 'plan' : 'licence',
    totalSeats: pool.seats,
    assignedSeats: pool.taken,
    availableSeats: Math.max(0, pool.seats - pool.taken),
  };
}
