import { type Selectable, sql } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { db } from '#server/platform/db/index.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import type { SchoolTeacher } from '#shared/schools/api.ts';

export type TeacherRow = Selectable<Tables['schoolTeachers']>;
export type ListedTeacher = Omit<SchoolTeacher, 'isYou'> & {
  memberId: number | null;
  listedEmail: string | null;
};

/** Where a teacher is accepted, if anywhere. */
export function placeOf(memberId: number): Promise<(TeacherRow & { schoolName: string }) | undefined> {
  return db()
    .selectFrom('schoolTeachers')
    .innerJoin('schools', 'schools.id', 'schoolTeachers.schoolId')
    .selectAll('schoolTeachers')
    .select('name as schoolName')
    .where('memberId', '=', memberId)
    .where('status', '=', 'Accepted')
    .executeTakeFirst();
}

export async function teacherIn(schoolId: number, id: number): Promise<TeacherRow> {
  return orNotFound(
    await db()
      .selectFrom('schoolTeachers')
      .selectAll()
      .where('schoolId', '=', schoolId)
      .where('id', '=', id)
      .executeTakeFirst(),
  );
}

/** By surname. Someone with an account goes by its name and address, and an invitation by what was typed. */
export function teachersOf(schoolId: number): Promise<ListedTeacher[]> {
  return db()
    .selectFrom('schoolTeachers as place')
    .leftJoin('members', 'members.id', 'place.memberId')
    .leftJoin('verifications', 'verifications.memberId', 'place.memberId')
    .leftJoin('memberEmails as address', (join) =>
      join.onRef('address.memberId', '=', 'place.memberId').on('isPrimary', '=', true),
    )
    .select(['place.memberId', 'status', 'isAdmin', 'departmentId', 'place.email as listedEmail'])
    .select([
      sql<number>`place.id`.as('id'),
      sql<string>`coalesce(members.first_name || ' ' || last_name, nullif(trim(place.first_name || ' ' || surname), ''), place.email)`.as(
        'name',
      ),
      sql<string | null>`coalesce(address.email, place.email)`.as('email'),
      sql<boolean>`confirmed_at is not null`.as('isEmailConfirmed'),
      sql<boolean>`place.member_id is null`.as('isInvited'),
      sql<string[]>`coalesce(subjects, '{}')`.as('subjects'),
    ])
    .where('schoolId', '=', schoolId)
    .orderBy(sql`lower(coalesce(last_name, surname))`)
    .orderBy('place.id')
    .execute()
    .then((rows) => rows.map(({ id, ...teacher }) => ({ ...teacher, ID: id })));
}

export async function acceptedTeachersOf(
  schoolId: number,
): Promise<(ListedTeacher & { memberId: number })[]> {
  return (await teachersOf(schoolId)).flatMap(({ memberId, ...teacher }) =>
    memberId && teacher.status === 'Accepted' ? { ...teacher, memberId } : [],
  );
}

export async function adminsOf(schoolId: number): ReturnType<typeof acceptedTeachersOf> {
  return (await acceptedTeachersOf(schoolId)).filter(({ isAdmin }) => isAdmin);
}

export function seenBy(memberId: number, teachers: ListedTeacher[]): SchoolTeacher[] {
  return teachers.map((teacher) => ({ ...teacher, isYou: teacher.memberId === memberId }));
}
