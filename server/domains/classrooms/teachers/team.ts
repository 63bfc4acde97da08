import { sql } from 'kysely';
import { withdrawNews } from '#server/domains/notifications/index.ts';
import { daysLater, fromLocalTime } from '#server/platform/calendar.ts';
import { now } from '#server/platform/clock.ts';
import { db, isoText, lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import { accessInWords } from '#shared/classrooms/access-types.ts';
import type { AccessType } from '#shared/classrooms/schemas.ts';
import type { Team, Terms } from '#shared/classrooms/teachers-api.ts';
import { classroomUrl } from '#shared/classrooms/urls.ts';
import { conflict, invalid, notFound } from '#shared/kit/errors.ts';
import { teacherIdsOf, tellOfPlace } from '../news.ts';
import { record } from '../record.ts';
import { requestsTopic } from '../requests.ts';
import { studentIdsOf } from '../roster.ts';
import { reseat } from '../seats.ts';
import { hasAccessAt, type TaughtClassroom } from '../taught-classrooms.ts';

export interface Access {
  accessType: AccessType;
  endsAt: Date | null;
}

export const colleagueColumns = [
  'members.id',
  sql<string>`first_name || ' ' || last_name`.as('name'),
  sql<string | null>`(select email from member_emails where member_id = members.id and is_primary)`.as(
    'email',
  ),
  sql<boolean>`exists (select from teachers where member_id = members.id and verified_at is not null)`.as(
    'isVerified',
  ),
] as const;

export function teachersOf(classroom: TaughtClassroom): Promise<Team['teachers']> {
  return db()
    .selectFrom('classroomTeachers')
    .innerJoin('members', 'members.id', 'classroomTeachers.memberId')
    .select([...colleagueColumns, 'accessType', isoText<string | null>('endsAt').as('endsAt')])
    .select(sql<boolean>`members.id = ${classroom.teacherId}`.as('isYou'))
    .where('classroomId', '=', classroom.id)
    .where(hasAccessAt(now()))
    .orderBy('lastName')
    .orderBy('members.id')
    .execute();
}

export function accessFrom({ accessType = 'editor', lastDay }: Terms): Access {
  const endsAt = lastDay ? daysLater(fromLocalTime(`${lastDay}T00:00`), 1) : null;
  if (endsAt && accessType === 'owner') throw invalid({ lastDay: 'An owner cannot have a last day.' });
  if (endsAt && endsAt <= now()) throw invalid({ lastDay: 'Choose today, or a later day.' });
  return { accessType, endsAt };
}

/** Every change to who teaches a class goes through here, so that it is never left without an owner. */
export function changingTeam(classroomId: number, change: () => Promise<void>): Promise<void> {
  return transaction(async () => {
    await lockUntilCommit(`team:${classroomId}`);
    const before = await teacherIdsOf(classroomId, 'owners');
    await change();
    const after = await teacherIdsOf(classroomId, 'owners');
    if (after.length === 0)
      throw conflict('A class needs an owner. Hand it over to another of its teachers first.');
    await reseat(
      [classroomId],
      before.filter((id) => !after.includes(id)),
    );
  });
}

export async function storeAccess(classroomId: number, memberId: number, access: Access): Promise<void> {
  if ((await studentIdsOf(classroomId)).includes(memberId))
    throw conflict('A student of a class cannot also teach it.');
  await db()
    .insertInto('classroomTeachers')
    .values({ classroomId, memberId, ...access })
    .onConflict((existing) => existing.columns(['classroomId', 'memberId']).doUpdateSet(access))
    .execute();
  await db()
    .deleteFrom('accessRequests')
    .where('classroomId', '=', classroomId)
    .where('memberId', '=', memberId)
    .execute();
}

/** Gives access, or changes it, and tells the teacher. */
export async function giveAccess(
  classroom: TaughtClassroom,
  memberId: number,
  access: Access,
): Promise<void> {
  await storeAccess(classroom.id, memberId, access);
  await record(classroom, 'access-given', { memberId, accessType: access.accessType });
  if (memberId === classroom.teacherId) return;
  await tellOfPlace([memberId], classroom.id, {
    title: `You ${access.accessType === 'owner' ? 'are now an owner of' : 'have access to'} ${classroom.name}`,
    detail: `Your access: ${accessInWords(access)}.`,
    url: classroomUrl(classroom.id),
  });
}

export function changeAccess(classroom: TaughtClassroom, teacherId: number, terms: Terms): Promise<void> {
  return changingTeam(classroom.id, async () => {
    await checkTeaches(classroom, teacherId);
    await giveAccess(classroom, teacherId, accessFrom(terms));
  });
}

export function handOver(classroom: TaughtClassroom, teacherId: number): Promise<void> {
  return changingTeam(classroom.id, async () => {
    await checkTeaches(classroom, teacherId);
    if (teacherId === classroom.teacherId) throw invalid({ teacherId: 'Choose another teacher.' });
    await giveAccess(classroom, teacherId, { accessType: 'owner', endsAt: null });
    await giveAccess(classroom, classroom.teacherId, { accessType: 'editor', endsAt: null });
  });
}

export function removeTeacher(classroom: TaughtClassroom, teacherId: number): Promise<void> {
  return changingTeam(classroom.id, async () => {
    await checkTeaches(classroom, teacherId);
    await db()
      .deleteFrom('classroomTeachers')
      .where('classroomId', '=', classroom.id)
      .where('memberId', '=', teacherId)
      .execute();
    await record(classroom, 'teacher-removed', { memberId: teacherId });
    await withdrawNews([requestsTopic(classroom.id)], [teacherId]);
    if (teacherId === classroom.teacherId) return;
    await tellOfPlace([teacherId], classroom.id, {
      title: `You no longer teach ${classroom.name}`,
      detail: 'Its owner ended your access.',
      url: '/classrooms',
    });
  });
}

async function checkTeaches({ id }: TaughtClassroom, teacherId: number): Promise<void> {
  if (!(await teacherIdsOf(id)).includes(teacherId)) throw notFound('That teacher is not in this class.');
}
