import { now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import type { SchoolClass } from '#shared/classrooms/schemas.ts';
import { classroomUrl } from '#shared/classrooms/urls.ts';
import { tellTeachers } from './news.ts';

export function requestsTopic(classroomId: number): string {
  return `requests:${classroomId}`;
}

/** A request that is already waiting stays as it is, and a declined one is made again. */
export async function requestPlaces(
  { id: classroomId, classroomName }: Omit<SchoolClass, 'teacherName'>,
  memberIds: number[],
  fromClassroomId: number | null = null,
): Promise<void> {
  if (memberIds.length === 0) return;
  const request = { createdAt: now(), declinedAt: null, fromClassroomId };
  const made = await db()
    .insertInto('classroomRequests')
    .values(memberIds.map((memberId) => ({ classroomId, memberId, ...request })))
    .onConflict((conflict) =>
      conflict
        .columns(['classroomId', 'memberId'])
        .doUpdateSet(request)
        .where('classroomRequests.declinedAt', 'is not', null),
    )
    .returning('memberId')
    .execute();
  if (made.length === 0) return;
  await tellTeachers(classroomId, 'editors', {
    topic: requestsTopic(classroomId),
    title: `Students are waiting to join ${classroomName}`,
    detail: 'Accept or decline each request.',
    url: classroomUrl(classroomId, 'students'),
  });
}
