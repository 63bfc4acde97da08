import { type News, notify } from '#server/domains/notifications/index.ts';
import { now } from '#server/platform/clock.ts';
import { db, isAnyOf } from '#server/platform/db/index.ts';
import type { AccessType } from '#shared/classrooms/schemas.ts';
import { hasAccessAt, type TaughtClassroom } from './taught-classrooms.ts';

const audiences: Record<'owners' | 'editors' | 'all', AccessType[]> = {
  owners: ['owner'],
  editors: ['owner', 'editor'],
  all: ['owner', 'editor', 'viewer'],
};

export async function teacherIdsOf(
  classroomId: number,
  audience: keyof typeof audiences = 'all',
): Promise<number[]> {
  const rows = await db()
    .selectFrom('classroomTeachers')
    .select('memberId')
    .where('classroomId', '=', classroomId)
    .where(isAnyOf('accessType', audiences[audience]))
    .where(hasAccessAt(now()))
    .execute();
  return rows.map(({ memberId }) => memberId);
}

export async function tellTeachers(
  classroomId: number,
  audience: keyof typeof audiences,
  news: News,
): Promise<void> {
  await notify(await teacherIdsOf(classroomId, audience), news);
}

/** Tells students or teachers what has become of their own place in a class. */
export function tellOfPlace(
  memberIds: number[],
  classroomId: number,
  news: Omit<News, 'topic'>,
): Promise<void> {
  return notify(memberIds, { topic: `place:${classroomId}`, ...news });
}

export async function otherEditorsOf({ id, teacherId }: TaughtClassroom): Promise<number[]> {
  return (await teacherIdsOf(id, 'editors')).filter((other) => other !== teacherId);
}
