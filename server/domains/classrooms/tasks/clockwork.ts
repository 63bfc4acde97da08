import { fromNow, now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { Job } from '#server/platform/jobs.ts';
import { isDone } from '#shared/classrooms/task-rules.ts';
import { classTaskUrl } from '#shared/classrooms/urls.ts';
import { day, minute } from '#shared/kit/dates.ts';
import { counted } from '#shared/kit/text.ts';
import { tellTeachers } from '../news.ts';
import { lockRoster } from '../roster.ts';
import { isRunning } from '../taught-classrooms.ts';
import { tellStudents } from './assignments.ts';
import { assignmentsIn } from './completion.ts';
import { activitiesFor } from './contents.ts';
import { selectTasks, type Task, topicOf } from './tasks.ts';

type Tasks = ReturnType<typeof selectTasks>;

/** Students see a task from its start whether or not this has run. It only refreshes levels and sends news. */
export const taskClockworkJob: Job<object> = {
  name: 'task-clockwork',
  schedule: '*/2 * * * *',
  async run() {
    await forEach(
      (tasks) =>
        tasks
          .where('announcedAt', 'is', null)
          .where('startsAt', '>', now())
          .where('startsAt', '<=', fromNow(10 * minute)),
      refreshLevels,
    );
    await forEach((tasks) => tasks.where('announcedAt', 'is', null).where('startsAt', '<=', now()), announce);
    await forEach(
      (tasks) =>
        tasks
          .where('announcedAt', '<=', fromNow(-day))
          .where(
            'tasks.id',
            'in',
            db()
              .selectFrom('assignments')
              .select('taskId')
              .where('remindedAt', 'is', null)
              .where('dueAt', '<=', fromNow(day)),
          ),
      remind,
    );
    await forEach((tasks) => tasks.where('reportedAt', 'is', null).where('dueAt', '<=', now()), report);
  },
};

/** Each task is read again under its class's lock, since a teacher or another server may have got there first. */
async function forEach(narrow: (tasks: Tasks) => Tasks, act: (task: Task) => Promise<void>): Promise<void> {
  const wanted = (): Tasks => narrow(selectTasks().where(isRunning));
  for (const { id, classroomId } of await wanted().execute()) {
    await transaction(async () => {
      await lockRoster(classroomId);
      for (const task of await wanted().where('tasks.id', '=', id).execute()) await act(task);
    });
  }
}

/** A task set weeks ahead should meet students where they are when it starts. */
async function refreshLevels(task: Task): Promise<void> {
  const assignments = await assignmentsIn([task]);
  const activitiesOf = await activitiesFor(
    task,
    assignments.map(({ memberId }) => memberId),
  );
  for (const { memberId, activityIds } of assignments) {
    if (activitiesOf(memberId).join() === activityIds.join()) continue;
    await db()
      .updateTable('assignments')
      .set({ activityIds: activitiesOf(memberId) })
      .where('taskId', '=', task.id)
      .where('memberId', '=', memberId)
      .execute();
  }
}

async function announce(task: Task): Promise<void> {
  await db().updateTable('tasks').set({ announcedAt: now() }).where('id', '=', task.id).execute();
  await tellOwing(task, 'New task');
}

async function remind(task: Task): Promise<void> {
  const reminded = await db()
    .updateTable('assignments')
    .set({ remindedAt: now() })
    .where('taskId', '=', task.id)
    .where('remindedAt', 'is', null)
    .where('dueAt', '<=', fromNow(day))
    .returning('memberId')
    .execute();
  await tellOwing(
    task,
    'Due soon',
    reminded.map(({ memberId }) => memberId),
  );
}

async function tellOwing(task: Task, headline: string, onlyIds?: number[]): Promise<void> {
  for (const { memberId, dueAt, ...progress } of await assignmentsIn([task])) {
    if (isDone(progress) || progress.status === 'overdue' || onlyIds?.includes(memberId) === false) continue;
    await tellStudents({ ...task, dueAt: new Date(dueAt) }, [memberId], headline);
  }
}

async function report(task: Task): Promise<void> {
  await db().updateTable('tasks').set({ reportedAt: now() }).where('id', '=', task.id).execute();
  const assignments = await assignmentsIn([task]);
  if (assignments.length === 0) return;
  await tellTeachers(task.classroomId, 'editors', {
    topic: topicOf(task),
    title: `Now due: ${task.title}`,
    detail: `${assignments.filter(({ status }) => status === 'done').length} of ${counted(assignments.length, 'student')} in ${task.classroomName} finished on time.`,
    url: classTaskUrl(task.classroomId, task.id),
  });
}
