import { addressesOf } from '#server/domains/members/index.ts';
import { withdrawNews } from '#server/domains/notifications/index.ts';
import { now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { RequestedStudent, StudentClass } from '#shared/classrooms/schemas.ts';
import { studentClassUrl } from '#shared/classrooms/urls.ts';
import { notFound, orNotFound } from '#shared/kit/errors.ts';
import { classWithCode } from './finding-classes.ts';
import { carryStudents, tellOfDeclinedMove } from './moving.ts';
import { tellOfPlace } from './news.ts';
import { record } from './record.ts';
import { requestPlaces, requestsTopic } from './requests.ts';
import { addToRoster, lockRoster, studentIdsOf } from './roster.ts';
import { classesOf } from './student-classes.ts';
import type { TaughtClassroom } from './taught-classrooms.ts';

export async function joinByCode(memberId: number, typed: string): Promise<StudentClass> {
  const classroom = await classWithCode(memberId, typed);
  await transaction(async () => {
    await lockRoster(classroom.id);
    if ((await studentIdsOf(classroom.id)).includes(memberId)) return;
    await (classroom.acceptsAutomatically
      ? letIn(classroom.id, memberId, memberId)
      : requestPlaces(classroom, [memberId]));
  });
  return orNotFound((await classesOf(memberId)).find(({ id }) => id === classroom.id));
}

export function requestsOf(
  classroom: TaughtClassroom,
): Promise<(RequestedStudent & { fromClassroomId: number | null })[]> {
  return db()
    .selectFrom('classroomRequests')
    .innerJoin('members', 'members.id', 'classroomRequests.memberId')
    .leftJoin('classrooms as source', 'source.id', 'classroomRequests.fromClassroomId')
    .select([
      'members.id',
      'firstName',
      'lastName as surname',
      'fromClassroomId',
      'source.name as movingFrom',
    ])
    .where('classroomId', '=', classroom.id)
    .where('declinedAt', 'is', null)
    .orderBy('classroomRequests.createdAt')
    .orderBy('members.id')
    .execute();
}

export function acceptRequest(classroom: TaughtClassroom, studentId: number): Promise<void> {
  return transaction(async () => {
    const fromClassroomId = await takeRequest(classroom, studentId);
    if (fromClassroomId) return carryStudents([studentId], fromClassroomId, classroom);
    await letIn(classroom.id, studentId, classroom.teacherId);
    await tellOfPlace([studentId], classroom.id, {
      title: `You are in ${classroom.name}`,
      detail: 'Your teacher accepted your request.',
      url: studentClassUrl(classroom.id),
    });
  });
}

export function declineRequest(classroom: TaughtClassroom, studentId: number): Promise<void> {
  return transaction(async () => {
    const fromClassroomId = await takeRequest(classroom, studentId);
    await db()
      .updateTable('classroomRequests')
      .set({ declinedAt: now() })
      .where('classroomId', '=', classroom.id)
      .where('memberId', '=', studentId)
      .execute();
    await record(classroom, 'request-declined', { memberId: studentId });
    if (fromClassroomId) return tellOfDeclinedMove(fromClassroomId, classroom);
    await tellOfPlace([studentId], classroom.id, {
      title: `Your request to join ${classroom.name} was declined`,
      detail: 'If that seems wrong, talk to your teacher.',
      url: '/classes',
    });
  });
}

/** Checks that it is still waiting, and returns the class that the student would be moving from. */
async function takeRequest(classroom: TaughtClassroom, studentId: number): Promise<number | null> {
  await lockRoster(classroom.id);
  const waiting = await requestsOf(classroom);
  const request = waiting.find(({ id }) => id === studentId);
  if (!request) throw notFound('That request is no longer waiting.');
  if (waiting.length === 1) await withdrawNews([requestsTopic(classroom.id)]);
  return request.fromClassroomId;
}

async function letIn(classroomId: number, memberId: number, actorId: number): Promise<void> {
  const name = await db()
    .selectFrom('members')
    .select(['firstName', 'lastName as surname'])
    .where('id', '=', memberId)
    .executeTakeFirstOrThrow();
  const [address] = await addressesOf(memberId);
  await addToRoster(
    classroomId,
    [{ ...name, memberId, email: address?.email ?? null, studentId: null }],
    actorId,
  );
  if (address?.confirmed) {
    await db()
      .deleteFrom('classroomInvitations')
      .where('classroomId', '=', classroomId)
      .where('email', '=', address.email.toLowerCase())
      .execute();
  }
}
