import { sql } from 'kysely';
import { withdrawNews } from '#server/domains/notifications/index.ts';
import { now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { Team, teachersApi, Terms } from '#shared/classrooms/teachers-api.ts';
import { classroomUrl } from '#shared/classrooms/urls.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { conflict, notFound } from '#shared/kit/errors.ts';
import { colleaguesClass } from '../finding-classes.ts';
import { teacherIdsOf, tellOfPlace, tellTeachers } from '../news.ts';
import { record } from '../record.ts';
import { studentIdsOf } from '../roster.ts';
import type { TaughtClassroom } from '../taught-classrooms.ts';
import { accessFrom, changingTeam, colleagueColumns, giveAccess } from './team.ts';

export async function askForAccess(
  memberId: number,
  { classroomId, joinCode }: ParsedInputOf<typeof teachersApi.askForAccess>,
): Promise<{ classroomName: string }> {
  const { id, classroomName } = await colleaguesClass(memberId, classroomId, joinCode);
  if ((await teacherIdsOf(id)).includes(memberId)) throw conflict(`You already teach ${classroomName}.`);
  if ((await studentIdsOf(id)).includes(memberId))
    throw conflict('A student of a class cannot also teach it.');
  await transaction(async () => {
    const made = await db()
      .insertInto('accessRequests')
      .values({ classroomId: id, memberId, createdAt: now() })
      .onConflict((existing) => existing.doNothing())
      .returning('memberId')
      .executeTakeFirst();
    if (!made) return;
    await tellTeachers(id, 'owners', {
      topic: topicOf(id),
      title: `A teacher is asking for access to ${classroomName}`,
      detail: 'Check who it is before you grant it.',
      url: classroomUrl(id, 'settings'),
    });
  });
  return { classroomName };
}

export async function accessRequestsOf(classroom: TaughtClassroom): Promise<Team['requests']> {
  if (classroom.accessType !== 'owner') return [];
  return db()
    .selectFrom('accessRequests')
    .innerJoin('members', 'members.id', 'accessRequests.memberId')
    .select(colleagueColumns)
    .select(
      sql<boolean>`exists (select from member_emails where member_id = members.id and is_primary and confirmed_at is not null)`.as(
        'isEmailConfirmed',
      ),
    )
    .where('classroomId', '=', classroom.id)
    .orderBy('accessRequests.createdAt')
    .execute();
}

export function grantAccessRequest(
  classroom: TaughtClassroom,
  memberId: number,
  terms: Terms,
): Promise<void> {
  return changingTeam(classroom.id, async () => {
    await takeRequest(classroom, memberId);
    await giveAccess(classroom, memberId, accessFrom(terms));
  });
}

export function declineAccessRequest(classroom: TaughtClassroom, memberId: number): Promise<void> {
  return transaction(async () => {
    await takeRequest(classroom, memberId);
    await record(classroom, 'access-declined', { memberId });
    await tellOfPlace([memberId], classroom.id, {
      title: `Your request for access to ${classroom.name} was declined`,
      detail: 'If that seems wrong, talk to its teacher.',
      url: '/classrooms',
    });
  });
}

async function takeRequest(classroom: TaughtClassroom, memberId: number): Promise<void> {
  const { numDeletedRows } = await db()
    .deleteFrom('accessRequests')
    .where('classroomId', '=', classroom.id)
    .where('memberId', '=', memberId)
    .executeTakeFirst();
  if (numDeletedRows === 0n) throw notFound('That request is no longer waiting.');
  if (classroom.accessRequestCount === 1) await withdrawNews([topicOf(classroom.id)]);
}

function topicOf(classroomId: number): string {
  return `access:${classroomId}`;
}
