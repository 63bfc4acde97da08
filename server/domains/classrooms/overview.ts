import { membersWhoStarted } from '#server/domains/learning/index.ts';
import { db } from '#server/platform/db/index.ts';
import type { Member } from '#server/platform/sessions.ts';
import type { DashboardInfo } from '#shared/classrooms/schemas.ts';
import { hasLessons } from '#shared/curriculum/outline.ts';
import { removedClassrooms } from './lifecycle.ts';
import { studentIdsOf } from './roster.ts';
import { nextTaskOf } from './tasks/completion.ts';
import { describe, standardsOf, type TaughtClassroom, taughtClassrooms } from './taught-classrooms.ts';

export async function dashboardInfo(teacher: Member): Promise<DashboardInfo> {
  return {
    classrooms: await Promise.all((await taughtClassrooms(teacher.id)).map(withAttention)),
    removed: await removedClassrooms(teacher.id),
    haveSeenMCAT: teacher.flags.haveSeenMCAT === true,
  };
}

async function withAttention(classroom: TaughtClassroom): Promise<DashboardInfo['classrooms'][number]> {
  const described = describe(classroom);
  if (classroom.archivedAt)
    return { ...described, notStartedCount: 0, markingCount: 0, hasNotifications: false, nextTask: null };
  const studentIds = await studentIdsOf(classroom.id);
  const standards = standardsOf(classroom).filter(hasLessons);
  const started = standards.length === 0 ? studentIds : await membersWhoStarted(studentIds, standards);
  const markingCount = await scriptsWaitingIn(classroom.id);
  return {
    ...described,
    notStartedCount: studentIds.length - started.length,
    markingCount,
    hasNotifications: described.requestCount + described.accessRequestCount + markingCount > 0,
    nextTask: await nextTaskOf(classroom.id),
  };
}

async function scriptsWaitingIn(classroomId: number): Promise<number> {
  const { count } = await db()
    .selectFrom('responses')
    .innerJoin('sittings', 'sittings.id', 'responses.sittingId')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('classroomId', '=', classroomId)
    .where('handedInAt', 'is not', null)
    .where('responses.releasedAt', 'is', null)
    .executeTakeFirstOrThrow();
  return count;
}
