// What classes read from the schools domain, which sits above it and cannot be imported.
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

/** For the home page of a school's admin. */
export function schoolRunBy(memberId: number): Promise<{ name: string; waiting: number } | undefined> {
  const waiting = sql<number>`(select count(*)::integer from school_teachers as asker
    where asker.school_id = schools.id and asker.status = 'Pending' and asker.member_id is not null)`;
  return db()
    .selectFrom('schoolTeachers')
    .innerJoin('schools', 'schools.id', 'schoolTeachers.schoolId')
    .select(['name', waiting.as('waiting')])
    .where('memberId', '=', memberId)
    .where('status', '=', 'Accepted')
    .where('isAdmin', '=', true)
    .executeTakeFirst();
}
