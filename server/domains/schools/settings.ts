import type { Selectable } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { createSchool, listedSchool } from '#server/domains/members/index.ts';
import { db, lockUntilCommit } from '#server/platform/db/index.ts';
import { invalid } from '#shared/kit/errors.ts';

type Settings = Omit<Selectable<Tables['schoolSettings']>, 'schoolId'>;

export interface School {
  id: number;
  name: string;
}

/** Take this before deciding anything about a school's teachers, roll or licences, and after `lockAddresses`. */
export function lockSchool(schoolId: number): Promise<void> {
  return lockUntilCommit(`school:${schoolId}`);
}

export async function settingsOf(schoolId: number): Promise<Settings> {
  const found = await db()
    .selectFrom('schoolSettings')
    .selectAll()
    .where('schoolId', '=', schoolId)
    .executeTakeFirst();
  return found ?? { staffDomains: [], studentDomains: [], joinToken: null, rolledOverAt: null };
}

export async function changeSettings(schoolId: number, changes: Partial<Settings>): Promise<void> {
  await db()
    .insertInto('schoolSettings')
    .values({ schoolId, ...changes })
    .onConflict((clash) => clash.column('schoolId').doUpdateSet({ schoolId, ...changes }))
    .execute();
}

/** For staff, whose word is enough to add a school that the directory lacks. */
export async function schoolNamedByStaff({
  schoolID,
  schoolName,
}: {
  schoolID?: number | null;
  schoolName?: string;
}): Promise<School> {
  if (schoolID) return listedSchool(schoolID);
  if (!schoolName) throw invalid({ schoolID: 'Choose the school.' });
  await lockUntilCommit('school-names');
  const namesakes = await db()
    .selectFrom('schools')
    .select(['id', 'name'])
    .where('name', '=', schoolName)
    .execute();
  if (namesakes.length > 1)
    throw invalid({ schoolID: 'Several schools have that name. Choose one from the list.' });
  return namesakes[0] ?? { id: await createSchool(schoolName), name: schoolName };
}
