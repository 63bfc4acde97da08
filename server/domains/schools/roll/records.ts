import { type Selectable, sql } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { fillLicencePool } from '#server/domains/access/index.ts';
import { withdrawNews } from '#server/domains/notifications/index.ts';
import { db, isAnyOf } from '#server/platform/db/index.ts';
import { settings } from '#server/platform/settings.ts';
import type { Roll } from '#shared/schools/roll-api.ts';
import { licencesOf, workingLicenceOf } from '../licences/records.ts';

export type RollEntry = Omit<
  Selectable<Tables['schoolStudents']>,
  'tokenHash' | 'schoolId' | 'listedYear'
> & {
  isManaged: boolean | null;
  year: number | null;
};

export const lostSeatTopic = 'licence-seat';

/** In the order that they came, which is also who keeps a seat when there are fewer. */
export function rollOf(schoolId: number): Promise<RollEntry[]> {
  return db()
    .selectFrom('schoolStudents as entry')
    .leftJoin('members', 'members.id', 'entry.memberId')
    .select([
      'entry.id',
      'memberId',
      'entry.firstName',
      'surname',
      'email',
      'studentId',
      'state',
      'hasSeat',
      'isManaged',
      sql<number | null>`coalesce(current_year, listed_year)`.as('year'),
    ])
    .where('schoolId', '=', schoolId)
    .orderBy('entry.id')
    .execute();
}

export async function seatsOfSchool(schoolId: number): Promise<Roll['seats']> {
  const licence = settings().PAYWALL === 'on' ? await workingLicenceOf(schoolId) : undefined;
  if (!licence) return null;
  const seated = await db()
    .selectFrom('schoolStudents')
    .select('id')
    .where('schoolId', '=', schoolId)
    .where('hasSeat', '=', true)
    .execute();
  return { total: licence.seats, taken: Math.min(licence.seats, seated.length) };
}

export async function freeSeatsOf(schoolId: number): Promise<number> {
  const seats = await seatsOfSchool(schoolId);
  return seats ? seats.total - seats.taken : 0;
}

/** Makes the grants match the roll, for this licence and any to come. Call it under the school's lock, after any change to either. */
export async function fillSeats(schoolId: number): Promise<void> {
  const seated = (await rollOf(schoolId)).filter(({ hasSeat }) => hasSeat);
  for (const { pool, state } of await licencesOf(schoolId)) {
    const kept = state === 'expired' ? [] : seated.slice(0, pool.seats);
    const keptIds = kept.flatMap((entry) =>
      entry.memberId && entry.state === 'member' ? entry.memberId : [],
    );
    await fillLicencePool(pool, keptIds);
    if (state !== 'current') continue;
    await withdrawNews([lostSeatTopic], keptIds);
    await setSeats(
      seated.slice(pool.seats).map(({ id }) => id),
      false,
    );
  }
}

export async function setSeats(entryIds: number[], hasSeat: boolean): Promise<void> {
  await db().updateTable('schoolStudents').set({ hasSeat }).where(isAnyOf('id', entryIds)).execute();
}
