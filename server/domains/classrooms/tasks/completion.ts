import { timedAmong } from '#server/domains/access/index.ts';
import { now } from '#server/platform/clock.ts';
import { isAnyOf } from '#server/platform/db/index.ts';
import type { DashboardInfo, StudentGroup } from '#shared/classrooms/schemas.ts';
import { type Assignment, isDone } from '#shared/classrooms/task-rules.ts';
import type { TaskDetail, TaskProgress, TaskSummary } from '#shared/classrooms/tasks-api.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { groupBy, unique } from '#shared/kit/lists.ts';
import { counted } from '#shared/kit/text.ts';
import { groupsOf } from '../groups.ts';
import { rosterOf } from '../roster.ts';
import { ownLevelSkillsOf, placesOf } from './contents.ts';
import { assignmentColumns, progressNow, selectAssignments, selectTasks, type Task } from './tasks.ts';

export type Assigned = Assignment & TaskProgress & { taskId: number; memberId: number };

export async function assignmentsIn(tasks: { id: number }[]): Promise<Assigned[]> {
  if (tasks.length === 0) return [];
  const rows = await selectAssignments()
    .select(['taskId', 'assignments.memberId', ...assignmentColumns])
    .where(
      isAnyOf(
        'taskId',
        tasks.map(({ id }) => id),
      ),
    )
    .execute();
  return rows.map((row) => ({ ...row, ...progressNow(row) }));
}

/** Earliest due first. */
export function tasksIn(classroomId: number): Promise<Task[]> {
  return selectTasks().where('classroomId', '=', classroomId).orderBy('dueAt').orderBy('tasks.id').execute();
}

export async function taskIn(classroomId: number, taskId: number): Promise<Task> {
  return orNotFound(
    await selectTasks()
      .where('classroomId', '=', classroomId)
      .where('tasks.id', '=', taskId)
      .executeTakeFirst(),
  );
}

export async function taskSummaries(classroomId: number): Promise<TaskSummary[]> {
  const tasks = await tasksIn(classroomId);
  const [assignmentsOf, groups] = [
    groupBy(await assignmentsIn(tasks), 'taskId'),
    await groupsOf(classroomId),
  ];
  return tasks.map((task) => summarise(task, assignmentsOf(task.id), groups));
}

export async function nextTaskOf(
  classroomId: number,
): Promise<DashboardInfo['classrooms'][number]['nextTask']> {
  const task = await selectTasks()
    .where('classroomId', '=', classroomId)
    .where('startsAt', '<=', now())
    .where('dueAt', '>', now())
    .orderBy('dueAt')
    .executeTakeFirst();
  return task ? summarise(task, await assignmentsIn([task]), []) : null;
}

export async function taskDetail(classroomId: number, taskId: number): Promise<TaskDetail> {
  const task = await taskIn(classroomId, taskId);
  const assignments = await assignmentsIn([task]);
  const summary = summarise(task, assignments, await groupsOf(classroomId));
  const timedIds = await timedAmong(assignments.map(({ memberId }) => memberId));
  const assignmentOf = groupBy(assignments, 'memberId');
  return {
    ...summary,
    contents: [...ownLevelSkillsOf(task), ...placesOf(task.activityIds).map(({ activity }) => activity)].map(
      ({ title }) => title,
    ),
    students: (await rosterOf(classroomId)).flatMap(({ id, name }) =>
      assignmentOf(id).map((assignment) => ({
        ...assignment,
        id,
        name,
        level: summary.isOwnLevel
          ? unique(placesOf(assignment.activityIds).map(({ subSkill }) => subSkill.grade.name)).join(', ')
          : null,
        extendedTo: assignment.dueAt > task.dueAt.getTime() ? new Date(assignment.dueAt).toISOString() : null,
        isTimed: timedIds.includes(id),
      })),
    ),
  };
}

function summarise(task: Task, assignments: Assigned[], groups: StudentGroup[]): TaskSummary {
  const chosen =
    groups.find(({ id }) => id === task.groupId)?.name ?? counted(assignments.length, 'chosen student');
  const stage = task.startsAt > now() ? 'scheduled' : task.dueAt > now() ? 'open' : 'past';
  const unfinished = assignments.filter((assignment) => !isDone(assignment));
  return {
    id: task.id,
    title: task.title,
    note: task.note,
    startsAt: task.startsAt.toISOString(),
    dueAt: task.dueAt.toISOString(),
    stage,
    audience: task.audience === 'class' ? 'Whole class' : chosen,
    isOwnLevel: task.ownLevelSkillIds.length > 0,
    assigned: assignments.length,
    started: unfinished.filter(({ work, startsAt }) => work.some(({ doneAt }) => doneAt >= startsAt)).length,
    done: assignments.filter((assignment) => isDone(assignment) && assignment.status !== 'withdrawn').length,
  };
}
