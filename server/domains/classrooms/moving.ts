import { db, isAnyOf, transaction } from '#server/platform/db/index.ts';
import type { rosterApi } from '#shared/classrooms/roster-api.ts';
import { classroomUrl, studentClassUrl } from '#shared/classrooms/urls.ts';
import type { OutputOf, ParsedInputOf } from '#shared/kit/endpoint.ts';
import { invalid } from '#shared/kit/errors.ts';
import { colleaguesClass } from './finding-classes.ts';
import { tellOfPlace, tellTeachers } from './news.ts';
import { requestPlaces } from './requests.ts';
import { addToRoster, checkStudents, lockRoster, removeFromRoster } from './roster.ts';
import { checkEditable, type TaughtClassroom, taughtClassrooms } from './taught-classrooms.ts';

type Move = typeof rosterApi.moveStudents;

/** A colleague's class gets requests, and the students stay where they are until it accepts them. */
export async function moveStudents(
  from: TaughtClassroom,
  { studentIds, toClassroomId, joinCode }: ParsedInputOf<Move>,
): Promise<OutputOf<Move>> {
  const [own] = toClassroomId ? await taughtClassrooms(from.teacherId, toClassroomId) : [];
  const to = own
    ? { id: own.id, classroomName: own.name }
    : await colleaguesClass(from.teacherId, toClassroomId, joinCode);
  if (to.id === from.id) throw invalid({ toClassroomId: 'Choose a different class.' });
  return transaction(async () => {
    for (const id of [from.id, to.id].sort((first, second) => first - second)) await lockRoster(id);
    const moving = await checkStudents(from.id, studentIds);
    if (own && own.accessType !== 'viewer') {
      await carryStudents(moving, from.id, checkEditable(own));
      return { ...to, isWaiting: false };
    }
    await requestPlaces(to, moving, from.id);
    return { ...to, isWaiting: true };
  });
}

/** Answers and grades belong to the student, so only the class's own record of them has to be carried. */
export async function carryStudents(
  studentIds: number[],
  fromId: number,
  to: TaughtClassroom,
): Promise<void> {
  const entries = await db()
    .selectFrom('classroomStudents')
    .select(['memberId', 'firstName', 'surname', 'email', 'schoolStudentId as studentId'])
    .where('classroomId', '=', fromId)
    .where(isAnyOf('memberId', studentIds))
    .execute();
  await addToRoster(to.id, entries, to.teacherId);
  await removeFromRoster(fromId, studentIds, to.teacherId);
  await tellOfPlace(studentIds, to.id, {
    title: `You have moved to ${to.name}`,
    detail: 'All your work has come with you.',
    url: studentClassUrl(to.id),
  });
}

export function tellOfDeclinedMove(fromId: number, to: TaughtClassroom): Promise<void> {
  return tellTeachers(fromId, 'editors', {
    topic: `move:${fromId}:${to.id}`,
    title: `A move to ${to.name} was declined`,
    detail: 'The student is still in your class.',
    url: classroomUrl(fromId, 'students'),
  });
}
