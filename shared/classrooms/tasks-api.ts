import * as z from 'zod/mini';
import { activityOutline } from '#shared/curriculum/outline.ts';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { id, line, localTime, moment, optionalLine } from '#shared/kit/fields.ts';
import { studentIds } from './roster-api.ts';

const taskProgress = z.object({
  status: z.enum(['not-started', 'started', 'overdue', 'done', 'done-late', 'withdrawn']),
  done: z.int(),
  total: z.int(),
  /** The mean of the best quiz scores since the task started. */
  score: z.nullable(z.int()),
});

export const taskSummary = z.object({
  id,
  title: z.string(),
  note: z.string(),
  startsAt: moment,
  dueAt: moment,
  stage: z.enum(['scheduled', 'open', 'past']),
  /** Whom it is for, in words. */
  audience: z.string(),
  isOwnLevel: z.boolean(),
  assigned: z.int(),
  started: z.int(),
  done: z.int(),
});

const taskDetail = z.extend(taskSummary, {
  /** Its activities, or its skills when each student has their own level. */
  contents: z.array(z.string()),
  students: z.array(
    z.extend(taskProgress, {
      id,
      name: z.string(),
      /** The grades that they were given, when each has their own level. */
      level: z.nullable(z.string()),
      extendedTo: z.nullable(moment),
      isTimed: z.boolean(),
    }),
  ),
});

export const studentTask = z.extend(taskProgress, {
  id,
  title: z.string(),
  classroomId: id,
  classroomName: z.string(),
  dueAt: moment,
  /** When it is due, as it would be said today. */
  dueInWords: z.string(),
  isDueSoon: z.boolean(),
});

const openedTask = z.extend(studentTask, {
  note: z.string(),
  isExtended: z.boolean(),
  activities: z.array(
    z.extend(activityOutline, { topic: z.string(), isDone: z.boolean(), score: z.nullable(z.int()) }),
  ),
});

const tasksSet = z.object({ taskIds: z.array(id), assigned: z.int(), timed: z.int(), dueAt: moment });

export type TaskProgress = z.output<typeof taskProgress>;
export type TaskSummary = z.output<typeof taskSummary>;
export type TaskDetail = z.output<typeof taskDetail>;
export type StudentTask = z.output<typeof studentTask>;
export type OpenedTask = z.output<typeof openedTask>;
export type TasksSet = z.output<typeof tasksSet>;

const ids = z.optional(z.array(id).check(z.maxLength(500)));
const note = z.optional(z.string().check(z.trim(), z.maxLength(2000)));
const inTask = { id, taskId: id };

export const tasksApi = {
  set: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/tasks',
    summary: 'Set a task. Times are Auckland times: by default it starts now, and is due in a week at 17:00',
    input: {
      id,
      /** Made from its contents when it is left out. */
      title: optionalLine(),
      note,
      skills: ids,
      modules: ids,
      activities: ids,
      /** Gives each student their next grade in `skills`. */
      isOwnLevel: z.optional(z.boolean()),
      groupId: z.optional(id),
      studentIds: z.optional(studentIds),
      /** Other classes that get the same whole-class task. */
      alsoClassroomIds: ids,
      startsAt: z.optional(localTime),
      dueAt: z.optional(localTime),
    },
    output: tasksSet,
  }),
  setPractice: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/tasks/practice',
    summary: 'Set a skill at their own level for those of some students who do not have it to do already',
    input: { id, skillId: id, studentIds },
    output: tasksSet,
  }),
  list: endpoint({
    method: 'GET',
    path: '/classroom-app/classroom/{id}/tasks',
    summary: "The class's tasks, with how many students have finished each",
    input: { id },
    output: z.array(taskSummary),
  }),
  detail: endpoint({
    method: 'GET',
    path: '/classroom-app/classroom/{id}/tasks/{taskId}',
    summary: "A task, with each student's progress",
    input: { ...inTask },
    output: taskDetail,
  }),
  change: endpoint({
    method: 'POST',
    path: '/classroom-app/classroom/{id}/tasks/{taskId}',
    summary: "Change a task's title, note or due time, or its start if that is still to come",
    input: {
      ...inTask,
      title: line('Give the task a title.'),
      note,
      startsAt: z.optional(localTime),
      dueAt: localTime,
    },
    output: taskDetail,
  }),
  move: endpoint({
    method: 'POST',
    path: '/classroom-app/classroom/{id}/tasks/{taskId}/move',
    summary: "Move a task and its extensions on by whole days, keeping the time on Auckland's clocks",
    input: { ...inTask, days: z.int().check(z.minimum(1), z.maximum(366)) },
    output: taskDetail,
  }),
  extend: endpoint({
    method: 'POST',
    path: '/classroom-app/classroom/{id}/tasks/{taskId}/students/{studentId}/extension',
    summary: 'Give one student a later due time, or take it away with a blank',
    input: { ...inTask, studentId: id, dueAt: z.nullable(localTime) },
    output: taskDetail,
  }),
  delete: endpoint({
    method: 'DELETE',
    path: '/classroom-app/classroom/{id}/tasks/{taskId}',
    summary: "Delete a task. Students' work stays",
    input: { ...inTask },
    output: done,
  }),
  ofStudent: endpoint({
    method: 'GET',
    path: '/dashboard/student/classes/{id}/tasks',
    summary: "A student's own tasks in one of their classes",
    input: { id },
    output: z.array(studentTask),
  }),
};
