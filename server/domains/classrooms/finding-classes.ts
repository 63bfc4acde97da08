import { sql } from 'kysely';
import { verifiedSchoolId } from '#server/domains/members/index.ts';
import { db } from '#server/platform/db/index.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import type { SchoolClass } from '#shared/classrooms/schemas.ts';
import { minute } from '#shared/kit/dates.ts';
import { conflict, invalid, notFound, orNotFound } from '#shared/kit/errors.ts';
import { normaliseCode } from '#shared/kit/short-code.ts';
import { teacherName } from './student-classes.ts';
import { isRunning, taughtClassrooms } from './taught-classrooms.ts';

const wrongCodes = new RateLimit({
  name: 'join-codes',
  allowed: 10,
  per: minute,
  message: 'That is 10 wrong codes in a minute. Check the code, and try again shortly.',
});

export function classWithCode(
  memberId: number,
  typed: string,
): Promise<SchoolClass & { acceptsAutomatically: boolean }> {
  return wrongCodes.guardingGuesses(memberId, async () => {
    const classroom = await db()
      .selectFrom('classrooms')
      .select([
        'id',
        'name as classroomName',
        teacherName,
        'acceptsAutomatically',
        sql<boolean>`is_join_open and ${isRunning}`.as('isOpen'),
      ])
      .where('joinCode', '=', normaliseCode(typed))
      .where('removedAt', 'is', null)
      .executeTakeFirst();
    if (!classroom) throw notFound('No class has that code. Check it with its teacher.');
    if (!classroom.isOpen) throw conflict('That code is closed. Ask the class’s teacher to open it.');
    return classroom;
  });
}

/** The running classes of a verified teacher's school that they do not teach. */
export async function colleaguesClasses(teacherId: number): Promise<SchoolClass[]> {
  const schoolId = await verifiedSchoolId(teacherId);
  if (schoolId === null) return [];
  const ownIds = (await taughtClassrooms(teacherId)).map(({ id }) => id);
  const classes = await db()
    .selectFrom('classrooms')
    .select(['id', 'name as classroomName', teacherName])
    .where('schoolId', '=', schoolId)
    .where(isRunning)
    .orderBy('name')
    .execute();
  return classes.filter(({ id }) => !ownIds.includes(id));
}

/** A class that a teacher names from their school's list, or by a code that its teacher gave them. */
export async function colleaguesClass(
  teacherId: number,
  classroomId: number | undefined,
  joinCode: string | undefined,
): Promise<SchoolClass> {
  if (classroomId)
    return orNotFound((await colleaguesClasses(teacherId)).find(({ id }) => id === classroomId));
  if (!joinCode) throw invalid({ joinCode: 'Choose a class, or enter its join code.' });
  return classWithCode(teacherId, joinCode);
}
