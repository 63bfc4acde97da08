import { now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import type { MemberQuery } from '#server/platform/db/read-together.ts';
import { invalid } from '#shared/kit/errors.ts';
import type { ChosenSchool, ListedSchool } from '#shared/members/schools.ts';

export async function createSchool(name: string): Promise<number> {
  return (await db().insertInto('schools').values({ name }).returning('id').executeTakeFirstOrThrow()).id;
}

export function listSchools(): Promise<ListedSchool[]> {
  return db().selectFrom('schools').select(['id', 'name', 'town']).orderBy('name').execute();
}

export async function listedSchool(id: number): Promise<ListedSchool & { number: number | null }> {
  const school = await db().selectFrom('schools').selectAll().where('id', '=', id).executeTakeFirst();
  if (!school) throw invalid({ schoolID: 'Choose a school from the list, or say that yours is not listed.' });
  return school;
}

/** What to store for the school that a form names. */
export async function schoolColumns({
  schoolID,
  schoolName,
}: {
  schoolID?: number | null;
  schoolName?: string;
}): Promise<{ schoolId: number | null; unlistedSchool: string | null }> {
  if (!schoolID) return { schoolId: null, unlistedSchool: schoolName || null };
  return { schoolId: (await listedSchool(schoolID)).id, unlistedSchool: null };
}

/** Reads those columns back, with the `name` joined from the directory. */
export function schoolIn(row: {
  schoolId: number | null;
  unlistedSchool: string | null;
  name: string | null;
}): ChosenSchool | null {
  const name = row.name ?? row.unlistedSchool;
  return name === null ? null : { id: row.schoolId, name };
}

export async function verifyTeacher(memberId: number, schoolId: number): Promise<void> {
  const verified = { schoolId, unlistedSchool: null, verifiedAt: now() };
  await db()
    .insertInto('teachers')
    .values({ memberId, ...verified })
    .onConflict((conflict) => conflict.column('memberId').doUpdateSet(verified))
    .execute();
}

export async function unverifyTeacher(memberId: number): Promise<void> {
  await db().updateTable('teachers').set({ verifiedAt: null }).where('memberId', '=', memberId).execute();
}

/** One row for a verified teacher, and none for anyone else. */
export const verificationQuery: MemberQuery<{ schoolId: number | null }> = (memberId) =>
  db()
    .selectFrom('teachers')
    .select('schoolId')
    .where('memberId', '=', memberId)
    .where('verifiedAt', 'is not', null);

/** Null for an unverified teacher, whatever school they say is theirs. */
export async function verifiedSchoolId(memberId: number): Promise<number | null> {
  const [teacher] = await verificationQuery(memberId).execute();
  return teacher?.schoolId ?? null;
}
