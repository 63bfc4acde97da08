import { type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { catalogue } from '#server/domains/curriculum/index.ts';
import { workDone } from '#server/domains/learning/index.ts';
import { now } from '#server/platform/clock.ts';
import { db, epochOf } from '#server/platform/db/index.ts';
import { type Assignment, progressOn } from '#shared/classrooms/task-rules.ts';
import type { TaskProgress } from '#shared/classrooms/tasks-api.ts';

export type Task = Selectable<Tables['tasks']> & { classroomName: string };

/** Taking a standard out of a class hides its tasks from both sides, since they would show work in it. */
export const isInClassStandards = sql<boolean>`
  tasks.standard_ids <@ array(select standard_id from classroom_standards where classroom_id = tasks.classroom_id)`;

/** Selects an `Assignment` from `assignments` joined to `tasks`. */
export const assignmentColumns = [
  'assignments.activityIds',
  epochOf('tasks.startsAt').as('startsAt'),
  epochOf('assignments.dueAt').as('dueAt'),
  workDone({
    memberId: 'assignments.memberId',
    among: 'assignments.activityIds',
    since: 'tasks.startsAt',
  }).as('work'),
] as const;

export function selectTasks(): SelectQueryBuilder<Tables, 'tasks' | 'classrooms', Task> {
  return db()
    .selectFrom('tasks')
    .innerJoin('classrooms', 'classrooms.id', 'tasks.classroomId')
    .selectAll('tasks')
    .select('name as classroomName')
    .where(isInClassStandards);
}

/** Those of students who are still in the task's class. */
export function selectAssignments(): SelectQueryBuilder<
  Tables,
  'assignments' | 'tasks' | 'classroomStudents',
  object
> {
  return db()
    .selectFrom('assignments')
    .innerJoin('tasks', 'tasks.id', 'assignments.taskId')
    .innerJoin('classroomStudents', (join) =>
      join
        .onRef('classroomStudents.classroomId', '=', 'tasks.classroomId')
        .onRef('classroomStudents.memberId', '=', 'assignments.memberId'),
    );
}

/** An activity that has been retired is no longer owed. */
export function progressNow(assignment: Assignment): TaskProgress {
  const activityIds = assignment.activityIds.filter((id) => catalogue().placesByActivityId.has(id));
  return progressOn({ ...assignment, activityIds }, now().getTime());
}

export function topicOf({ id }: { id: number }): string {
  return `task:${id}`;
}
