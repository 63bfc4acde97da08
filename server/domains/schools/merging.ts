import { sql } from 'kysely';
import { studentsInSchool } from '#server/domains/classrooms/index.ts';
import { db } from '#server/platform/db/index.ts';
import { foldRows, type Merging, preferAbsorbed } from '#server/platform/merging.ts';
import { unique } from '#shared/kit/lists.ts';
import { rollOf } from './roll/records.ts';

export const merging: Merging = {
  async combine(merge) {
    const isSenior = sql`absorbed.status = 'Accepted' and (kept.status <> 'Accepted' or absorbed.is_admin)`;
    await preferAbsorbed(merge, 'schoolTeachers', ['schoolId'], isSenior);
    await preferAbsorbed(
      merge,
      'schoolStudents',
      ['schoolId'],
      sql`absorbed.state = 'member' and kept.state <> 'member'`,
    );
    await foldRows(
      merge,
      'schoolStudents',
      ['schoolId'],
      sql`has_seat = kept.has_seat or absorbed.has_seat, student_id = coalesce(kept.student_id, absorbed.student_id)`,
    );
  },
};

/** The managed accounts on a school's roll, or made by one of its classes and still in one. */
export async function managedIdsAt(schoolId: number): Promise<number[]> {
  const made = await db()
    .selectFrom('managedAccountOrigins')
    .innerJoin('classrooms', 'classrooms.id', 'classroomId')
    .select('memberId')
    .where('schoolId', '=', schoolId)
    .execute();
  const madeIds = new Set(made.map(({ memberId }) => memberId));
  const inClasses = (await studentsInSchool(schoolId)).filter(({ memberId }) => madeIds.has(memberId));
  const onRoll = (await rollOf(schoolId)).filter(({ state }) => state === 'member');
  return unique(
    [...onRoll, ...inClasses].flatMap(({ memberId, isManaged }) => (isManaged && memberId ? memberId : [])),
  );
}
