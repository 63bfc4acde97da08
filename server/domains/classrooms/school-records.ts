// The two things that a class reads from the schools domain, which sits above it and cannot be imported.
import { sql } from 'kysely';
import { db } from '#server/platform/db/index.ts';
import type { KnownStudent } from './list-matching.ts';

/** The head of a class's department can view it. */
export async function headOf(classroomId: number): Promise<number | null> {
  const found = await db()
    .selectFrom('classDepartments')
    .select('headId')
    .where('classroomId', '=', classroomId)
    .executeTakeFirst();
  return found?.headId ?? null;
}

/** So that a teacher's list finds a student whom the school has loaded, but who is in no class yet. */
export function studentsOnRoll(schoolId: number): Promise<KnownStudent[]> {
  return db()
    .selectFrom('schoolStudents as entry')
    .innerJoin('members', 'members.id', 'entry.memberId')
    .select(['members.id as memberId', 'entry.firstName', 'surname', 'email', 'studentId', 'isManaged'])
    .select(sql<string>`'the school’s roll'`.as('classroomName'))
    .where('schoolId', '=', schoolId)
    .where('state', '!=', 'requested')
    .execute();
}
