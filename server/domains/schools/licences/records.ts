import type { Selectable } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import type { LicencePool } from '#server/domains/access/index.ts';
import { now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import { toLocalTime } from '#shared/kit/dates.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import type { Licence } from '#shared/schools/licences-api.ts';

export type StoredLicence = Selectable<Tables['licences']> & Licence & { pool: LicencePool };

/** Latest first. */
export async function readLicences(only: { id?: number; schoolId?: number } = {}): Promise<StoredLicence[]> {
  let query = db()
    .selectFrom('licences')
    .innerJoin('seatPools', 'seatPools.id', 'licences.seatPoolId')
    .selectAll('licences')
    .select(['seats', 'startsAt', 'endsAt'])
    .$narrowType<{ endsAt: Date }>()
    .orderBy('startsAt', 'desc');
  if (only.id !== undefined) query = query.where('licences.id', '=', only.id);
  if (only.schoolId !== undefined) query = query.where('licences.schoolId', '=', only.schoolId);
  return (await query.execute()).map(({ startsAt, endsAt, ...licence }) => ({
    ...licence,
    pool: { id: licence.seatPoolId, seats: licence.seats, startsAt, endsAt },
    firstDay: toLocalTime(startsAt).slice(0, 10),
    lastDay: toLocalTime(new Date(endsAt.getTime() - 1)).slice(0, 10),
    state: endsAt <= now() ? 'expired' : startsAt > now() ? 'future' : 'current',
  }));
}

export async function licenceWithId(id: number): Promise<StoredLicence> {
  return orNotFound((await readLicences({ id }))[0]);
}

export function licencesOf(schoolId: number): Promise<StoredLicence[]> {
  return readLicences({ schoolId });
}

/** The one whose seats the roll is counted against: the current one, or else the next. */
export async function workingLicenceOf(schoolId: number): Promise<StoredLicence | undefined> {
  return (await licencesOf(schoolId)).findLast(({ state }) => state !== 'expired');
}
