import { sql } from 'kysely';
import { fromNow } from '#server/platform/clock.ts';
import { compiledOnce } from '#server/platform/db/compiled-once.ts';
import { db } from '#server/platform/db/index.ts';
import type { MemberQuery } from '#server/platform/db/read-together.ts';
import type { DeclinedRequest, StudentClass } from '#shared/classrooms/schemas.ts';
import { day } from '#shared/kit/dates.ts';
import { removeFromRoster } from './roster.ts';
import { isRunning, leadOwnerId, standardIds } from './taught-classrooms.ts';

export type ClassOfStudent = StudentClass & { standardIds: number[] };

export const teacherName = sql<string>`coalesce((
  select first_name || ' ' || last_name from members where members.id = ${leadOwnerId}
), 'A teacher')`.as('teacherName');

/** The classes that a student is in, or has asked to join. */
export function classesQuery(memberId: number): ReturnType<MemberQuery<ClassOfStudent>> {
  const places = sql<{ classroomId: number; isIn: boolean }>`(
    select classroom_id, true as is_in from classroom_students where member_id = ${memberId}
    union all select classroom_id, false from classroom_requests
      where member_id = ${memberId} and declined_at is null and from_classroom_id is null)`;
  const status = sql<StudentClass['status']>`
    case when not is_in then 'requested' when archived_at is null then 'member' else 'finished' end`;
  return db()
    .selectFrom('classrooms')
    .innerJoin(places.as('place'), 'place.classroomId', 'classrooms.id')
    .select(['id', 'name as classroomName', status.as('status'), teacherName, standardIds])
    .where('removedAt', 'is', null)
    .where(sql<boolean>`(is_in or archived_at is null)`)
    .orderBy('name');
}

const findClasses = compiledOnce(({ memberId }: { memberId: number }) => classesQuery(memberId));

export async function classesOf(memberId: number): Promise<ClassOfStudent[]> {
  return (await findClasses({ memberId })).rows;
}

/** One of a student's classes that has this standard, and has switched the AI tutor off. */
export function classWithoutTutor(
  memberId: number,
  standardId: number,
): Promise<{ name: string } | undefined> {
  return db()
    .selectFrom('classroomStudents as place')
    .innerJoin('classrooms', 'classrooms.id', 'place.classroomId')
    .innerJoin('classroomStandards', 'classroomStandards.classroomId', 'classrooms.id')
    .select('name')
    .where('memberId', '=', memberId)
    .where('standardId', '=', standardId)
    .where('allowsTutor', '=', false)
    .where(isRunning)
    .executeTakeFirst();
}

/** The classes that turned a student down in the last 30 days. */
export function declinedRequestsOf(memberId: number): Promise<DeclinedRequest[]> {
  return db()
    .selectFrom('classroomRequests')
    .innerJoin('classrooms', 'classrooms.id', 'classroomRequests.classroomId')
    .select(['id', 'name as classroomName'])
    .where('memberId', '=', memberId)
    .where('fromClassroomId', 'is', null)
    .where('declinedAt', '>', fromNow(-30 * day))
    .orderBy('name')
    .execute();
}

/** Leaves every other class. No learning record goes with them. */
export async function keepOnlyClasses(memberId: number, keptIds: number[]): Promise<void> {
  const leftIds = (await classesOf(memberId)).map(({ id }) => id).filter((id) => !keptIds.includes(id));
  for (const classroomId of leftIds) await removeFromRoster(classroomId, [memberId], memberId);
}
