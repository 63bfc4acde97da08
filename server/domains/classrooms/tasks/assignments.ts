import { notify } from '#server/domains/notifications/index.ts';
import { now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import { taskUrl } from '#shared/classrooms/urls.ts';
import { formatDeadline } from '#shared/kit/dates.ts';
import { activitiesFor } from './contents.ts';
import { selectTasks, type Task, topicOf } from './tasks.ts';

/** Whoever has the task already keeps it as it is. */
export async function assign(task: Task, memberIds: number[]): Promise<void> {
  if (memberIds.length === 0) return;
  const activitiesOf = await activitiesFor(task, memberIds);
  const added = await db()
    .insertInto('assignments')
    .values(
      memberIds.map((memberId) => ({
        taskId: task.id,
        memberId,
        activityIds: activitiesOf(memberId),
        dueAt: task.dueAt,
      })),
    )
    .onConflict((conflict) => conflict.doNothing())
    .returning('memberId')
    .execute();
  if (task.announcedAt)
    await tellStudents(
      task,
      added.map(({ memberId }) => memberId),
      'New task',
    );
}

/** Newcomers to a class, or to one of its groups, get its tasks that are not yet due. They owe none from the past. */
export async function catchUp(classroomId: number, memberIds: number[], groupId?: number): Promise<void> {
  const open = selectTasks().where('classroomId', '=', classroomId).where('dueAt', '>', now());
  const tasks = await (
    groupId ? open.where('groupId', '=', groupId) : open.where('audience', '=', 'class')
  ).execute();
  for (const task of tasks) await assign(task, memberIds);
}

export function tellStudents(
  task: Pick<Task, 'id' | 'title' | 'classroomName' | 'dueAt'>,
  memberIds: number[],
  headline: string,
): Promise<void> {
  return notify(memberIds, {
    topic: topicOf(task),
    title: `${headline}: ${task.title}`,
    detail: `${task.classroomName}, due ${formatDeadline(task.dueAt)}`,
    url: taskUrl(task),
  });
}
