import { type SelectQueryBuilder, sql } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { aucklandDay } from '#server/platform/calendar.ts';
import { now } from '#server/platform/clock.ts';
import { epochOf } from '#server/platform/db/index.ts';
import type { TimelyQuery } from '#server/platform/db/read-together.ts';
import type { Assignment } from '#shared/classrooms/task-rules.ts';
import type { OpenedTask, StudentTask } from '#shared/classrooms/tasks-api.ts';
import { day, formatShortDay, formatTime, formatWeekday } from '#shared/kit/dates.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { isRunning } from '../taught-classrooms.ts';
import { placesOf } from './contents.ts';
import { assignmentColumns, isInClassStandards, progressNow, selectAssignments } from './tasks.ts';

type Row = Assignment & Pick<StudentTask, 'id' | 'title' | 'classroomId' | 'classroomName'>;

/** What a home page shows: overdue work stays on it for a week. */
export const dueWorkQuery: TimelyQuery<Row> = (memberId, moment) =>
  startedTasks(memberId, moment)
    .where(isRunning)
    .where(sql<boolean>`assignments.due_at > ${moment}::timestamptz - interval '168 hours'`);

/** Those of one class, or of all that are running. */
export async function tasksOfStudent(memberId: number, classroomId?: number): Promise<StudentTask[]> {
  const tasks = startedTasks(memberId, now());
  return (
    await (classroomId ? tasks.where('classrooms.id', '=', classroomId) : tasks.where(isRunning)).execute()
  ).map(asStudentTask);
}

export async function openTask(memberId: number, taskId: number): Promise<OpenedTask & { startsAt: Date }> {
  const row = orNotFound(
    await startedTasks(memberId, now())
      .select(['note', epochOf('tasks.dueAt').as('usualDueAt')])
      .where('tasks.id', '=', taskId)
      .executeTakeFirst(),
  );
  return {
    ...asStudentTask(row),
    note: row.note,
    startsAt: new Date(row.startsAt),
    isExtended: row.dueAt > row.usualDueAt,
    activities: placesOf(row.activityIds).map(({ skill, subSkill, activity }) => {
      const done = row.work.find(({ activityId }) => activityId === activity.id);
      return {
        ...activity,
        topic: `${skill.title} at ${subSkill.grade.name}`,
        isDone: done !== undefined,
        score: done?.score ?? null,
      };
    }),
  };
}

export function asStudentTask(row: Row): StudentTask {
  const { id, title, classroomId, classroomName } = row;
  const dueAt = new Date(row.dueAt);
  // A day is an hour longer or shorter when the clocks change, which only matters within an hour of midnight.
  const daysAway = Math.floor((row.dueAt - aucklandDay(now().getTime()).end) / day) + 1;
  return {
    id,
    title,
    classroomId,
    classroomName,
    ...progressNow(row),
    dueAt: dueAt.toISOString(),
    dueInWords: `Due ${dayInWords(dueAt, daysAway)}`,
    isDueSoon: daysAway <= 1,
  };
}

function dayInWords(dueAt: Date, daysAway: number): string {
  if (daysAway === 0) return `today, ${formatTime(dueAt)}`;
  if (daysAway === 1) return 'tomorrow';
  return daysAway > 1 && daysAway < 7 ? formatWeekday(dueAt) : formatShortDay(dueAt);
}

function startedTasks(
  memberId: number,
  moment: Date,
): SelectQueryBuilder<Tables, 'assignments' | 'tasks' | 'classroomStudents' | 'classrooms', Row> {
  return selectAssignments()
    .innerJoin('classrooms', 'classrooms.id', 'tasks.classroomId')
    .select(['tasks.id', 'title', 'tasks.classroomId', 'name as classroomName', ...assignmentColumns])
    .where('assignments.memberId', '=', memberId)
    .where('tasks.startsAt', '<=', moment)
    .where('removedAt', 'is', null)
    .where(isInClassStandards)
    .orderBy('assignments.dueAt')
    .orderBy('tasks.id');
}
