import { withdrawNews } from '#server/domains/notifications/index.ts';
import { daysLater, fromLocalTime } from '#server/platform/calendar.ts';
import { now } from '#server/platform/clock.ts';
import { db, isAnyOf, transaction } from '#server/platform/db/index.ts';
import { isDone } from '#shared/classrooms/task-rules.ts';
import type { TaskDetail, tasksApi } from '#shared/classrooms/tasks-api.ts';
import { toLocalTime } from '#shared/kit/dates.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { invalid, orNotFound } from '#shared/kit/errors.ts';
import { groupBy, unique } from '#shared/kit/lists.ts';
import { record } from '../record.ts';
import { lockRoster } from '../roster.ts';
import type { TaughtClassroom } from '../taught-classrooms.ts';
import { tellStudents } from './assignments.ts';
import { assignmentsIn, taskDetail, taskIn } from './completion.ts';
import { checkTimes, startFrom } from './setting.ts';
import { type Task, topicOf } from './tasks.ts';

export function changeTask(
  classroom: TaughtClassroom,
  { taskId, title, note, ...local }: ParsedInputOf<typeof tasksApi.change>,
): Promise<TaskDetail> {
  return changing(classroom, taskId, async (task) => {
    await db().updateTable('tasks').set({ title, note }).where('id', '=', task.id).execute();
    const startsAt = hasStarted(task) || !local.startsAt ? task.startsAt : startFrom(local.startsAt);
    if (startsAt === task.startsAt && local.dueAt === toLocalTime(task.dueAt)) return;
    const dueAt = fromLocalTime(local.dueAt);
    // An extension stands until the task's own due time overtakes it.
    await retime({ ...task, title }, { startsAt, dueAt }, (extendedTo) =>
      extendedTo > dueAt ? extendedTo : dueAt,
    );
  });
}

export function moveTask(classroom: TaughtClassroom, taskId: number, days: number): Promise<TaskDetail> {
  const later = (moment: Date): Date => daysLater(moment, days);
  return changing(classroom, taskId, (task) =>
    retime(
      task,
      { startsAt: hasStarted(task) ? task.startsAt : later(task.startsAt), dueAt: later(task.dueAt) },
      later,
    ),
  );
}

export function extendTask(
  classroom: TaughtClassroom,
  { taskId, studentId, dueAt }: ParsedInputOf<typeof tasksApi.extend>,
): Promise<TaskDetail> {
  return changing(classroom, taskId, async (task) => {
    orNotFound((await assignmentsIn([task])).find(({ memberId }) => memberId === studentId));
    const extendedTo = dueAt === null ? null : fromLocalTime(dueAt);
    if (extendedTo && extendedTo <= task.dueAt)
      throw invalid({ dueAt: 'An extension must end after the task is due.' });
    await setDueTime(task, [studentId], extendedTo ?? task.dueAt);
    if (task.announcedAt)
      await tellStudents(
        { ...task, dueAt: extendedTo ?? task.dueAt },
        [studentId],
        extendedTo ? 'More time' : 'New due time',
      );
  });
}

export function deleteTask(classroom: TaughtClassroom, taskId: number): Promise<void> {
  return transaction(async () => {
    await lockRoster(classroom.id);
    const task = await taskIn(classroom.id, taskId);
    await db().deleteFrom('tasks').where('id', '=', task.id).execute();
    await withdrawNews([topicOf(task)]);
    await record(classroom, 'task-deleted', { taskId });
  });
}

function changing(
  classroom: TaughtClassroom,
  taskId: number,
  change: (task: Task) => Promise<void>,
): Promise<TaskDetail> {
  return transaction(async () => {
    await lockRoster(classroom.id);
    await change(await taskIn(classroom.id, taskId));
    await record(classroom, 'task-changed', { taskId });
    return taskDetail(classroom.id, taskId);
  });
}

async function retime(
  task: Task,
  times: Pick<Task, 'startsAt' | 'dueAt'>,
  moveExtension: (extendedTo: Date) => Date,
): Promise<void> {
  checkTimes(times);
  await db()
    .updateTable('tasks')
    .set({ ...times, reportedAt: null })
    .where('id', '=', task.id)
    .execute();
  const rows = await db()
    .selectFrom('assignments')
    .select(['memberId', 'dueAt'])
    .where('taskId', '=', task.id)
    .execute();
  const moved = rows.map(({ memberId, dueAt }) => ({
    memberId,
    time: (dueAt > task.dueAt ? moveExtension(dueAt) : times.dueAt).getTime(),
  }));
  const owingIds = (await assignmentsIn([task]))
    .filter((assignment) => !isDone(assignment))
    .map(({ memberId }) => memberId);
  const dueAt = groupBy(moved, 'time');
  for (const time of unique(moved.map((each) => each.time))) {
    const memberIds = dueAt(time).map(({ memberId }) => memberId);
    await setDueTime(task, memberIds, new Date(time));
    if (task.announcedAt)
      await tellStudents(
        { ...task, dueAt: new Date(time) },
        memberIds.filter((id) => owingIds.includes(id)),
        'New due time',
      );
  }
}

async function setDueTime(task: Task, memberIds: number[], dueAt: Date): Promise<void> {
  await db()
    .updateTable('assignments')
    .set({ dueAt, remindedAt: null })
    .where('taskId', '=', task.id)
    .where(isAnyOf('memberId', memberIds))
    .execute();
}

function hasStarted({ startsAt }: Task): boolean {
  return startsAt <= now();
}
