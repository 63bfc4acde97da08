// Who sits in a teacher's seats. Classes say who wants one and plans say how many there are, and either change seats them afresh.
import { sql } from 'kysely';
import { audit } from '#server/platform/audit.ts';
import { now } from '#server/platform/clock.ts';
import { db, isAnyOf, lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import type { Erasure } from '#server/platform/erasure.ts';
import type { Job } from '#server/platform/jobs.ts';
import { chooseSeated, type SeatClaim } from '#shared/access/seats.ts';
import { conflict, invalid, notFound } from '#shared/kit/errors.ts';
import { groupBy, unique } from '#shared/kit/lists.ts';
import { counted } from '#shared/kit/text.ts';
import { isLiveAt, liveGrantsOf } from './grants.ts';
import { livePoolOf } from './seats.ts';

interface OwnPool {
  id?: number | null;
  ownerId: number;
  seats: number;
  startsAt: Date;
  endsAt: Date;
}

/** Catches up with what neither a class nor a plan saw, such as a student's code running out. */
export const reseatJob: Job<object> = {
  name: 'reseat',
  schedule: '5 * * * *',
  async run() {
    const pools = await db()
      .selectFrom('seatPools')
      .select('ownerId')
      .distinct()
      .where(isLiveAt('seat_pools', now()))
      .execute();
    for (const { ownerId } of pools) if (ownerId) await reseatAfter(ownerId, async () => {});
  },
};

export function saveSeatPool({ id, ...pool }: OwnPool): Promise<number> {
  return reseatAfter(pool.ownerId, async () => {
    const saving = id
      ? db().updateTable('seatPools').set(pool).where('id', '=', id).returning('id')
      : db().insertInto('seatPools').values(pool).returning('id');
    return (await saving.executeTakeFirstOrThrow()).id;
  });
}

/** `studentIds` reads all the teacher's students, earliest first. It runs under the lock, so that it sees any rival's. */
export function claimSeats(ownerId: number, studentIds: () => Promise<number[]>): Promise<void> {
  return reseatAfter(ownerId, async () => {
    const wanted = await studentIds();
    await db()
      .deleteFrom('seatClaims')
      .where('ownerId', '=', ownerId)
      .where((row) => row.not(isAnyOf('memberId', wanted)))
      .execute();
    await db()
      .insertInto('seatClaims')
      .columns(['ownerId', 'memberId'])
      .expression(sql`select ${ownerId}::integer, unnest(${wanted}::integer[])`)
      .onConflict((clash) => clash.doNothing())
      .execute();
  });
}

/** The chosen are seated first. Any seats left over go to the others as usual. */
export function chooseSeats(ownerId: number, chosenIds: number[]): Promise<void> {
  return reseatAfter(ownerId, async () => {
    const [pool, claims] = [await livePoolOf({ ownerId, schoolId: null }), await claimsOn(ownerId)];
    if (!chosenIds.every((id) => claims.some(({ memberId }) => memberId === id))) throw notFound();
    if (!pool) throw conflict('You have no plan with seats.');
    if (unique(chosenIds).length > pool.seats)
      throw invalid({
        studentIds: `Your plan has ${counted(pool.seats, 'seat')}. Choose no more than that.`,
      });
    await db()
      .updateTable('seatClaims')
      .set({ isChosen: sql`${isAnyOf('memberId', chosenIds)}` })
      .where('ownerId', '=', ownerId)
      .execute();
    await audit('seats.chosen', { actorId: ownerId, details: { count: chosenIds.length } });
  });
}

/** Earliest first. */
export async function claimsOn(ownerId: number): Promise<SeatClaim[]> {
  const poolId = (await livePoolOf({ ownerId, schoolId: null }))?.id;
  const claims = await db()
    .selectFrom('seatClaims')
    .select(['memberId', 'isChosen'])
    .where('ownerId', '=', ownerId)
    .orderBy('position')
    .execute();
  const grantsOf = groupBy(await liveGrantsOf(claims.map(({ memberId }) => memberId)), 'memberId');
  return claims.map((claim) => {
    const grants = grantsOf(claim.memberId);
    const isSeated = grants.some(({ source, sourceId }) => source === 'seat' && sourceId === poolId);
    // If two teachers each gave up a seat because of the other's, the student would have none.
    return { ...claim, isSeated, isCovered: grants.some(({ source }) => source !== 'seat' || !isSeated) };
  });
}

export const erasure: Erasure = { forget: ({ memberId }) => endSeats(memberId, undefined, []) };

function reseatAfter<Result>(ownerId: number, change: () => Promise<Result>): Promise<Result> {
  return transaction(async () => {
    await lockUntilCommit(`seats:${ownerId}`);
    const result = await change();
    await reseat(ownerId);
    return result;
  });
}

async function reseat(ownerId: number): Promise<void> {
  const pool = await livePoolOf({ ownerId, schoolId: null });
  const seated = pool ? chooseSeated(await claimsOn(ownerId), pool.seats) : [];
  await endSeats(
    ownerId,
    pool?.id,
    seated.map(({ memberId }) => memberId),
  );
  if (!pool) return;
  await db()
    .updateTable('grants')
    .set({ endsAt: pool.endsAt })
    .where('source', '=', 'seat')
    .where('sourceId', '=', pool.id)
    .where(isLiveAt('grants', now()))
    .where('endsAt', 'is distinct from', pool.endsAt)
    .execute();
  const seat = { source: 'seat' as const, sourceId: pool.id, startsAt: now(), endsAt: pool.endsAt };
  const rows = seated.filter(({ isSeated }) => !isSeated).map(({ memberId }) => ({ memberId, ...seat }));
  if (rows.length > 0) await db().insertInto('grants').values(rows).execute();
}

async function endSeats(
  ownerId: number,
  keptPoolId: number | undefined,
  keptMemberIds: number[],
): Promise<void> {
  await db()
    .updateTable('grants')
    .set({ endsAt: now() })
    .where('source', '=', 'seat')
    .where('sourceId', 'in', db().selectFrom('seatPools').select('id').where('ownerId', '=', ownerId))
    .where(isLiveAt('grants', now()))
    .where((row) =>
      row.not(row.and([row('sourceId', '=', keptPoolId ?? 0), isAnyOf('memberId', keptMemberIds)])),
    )
    .execute();
}
