import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { studentIds } from '#shared/classrooms/roster-api.ts';
import { id, localTime, moment, optionalLine } from '#shared/kit/fields.ts';
import { markingMethod, security } from './schemas.ts';

export const sittingSummary = z.object({
  id,
  title: z.string(),
  classroomId: id,
  classroomName: z.string(),
  kind: z.enum(['first', 'catch-up', 'further']),
  stage: z.enum(['scheduled', 'open', 'marking', 'released']),
  marking: markingMethod,
  isOnPaper: z.boolean(),
  opensAt: moment,
  closesAt: moment,
  minutes: z.int(),
  started: z.int(),
  handedIn: z.int(),
  /** Handed in, and not yet released. */
  waiting: z.int(),
  canEdit: z.boolean(),
});

export const liveView = z.extend(sittingSummary, {
  startCode: z.nullable(z.string()),
  isPaused: z.boolean(),
  message: z.nullable(z.string()),
  questionCount: z.int(),
  students: z.array(
    z.object({
      id,
      name: z.string(),
      responseId: z.nullable(id),
      state: z.enum(['not-started', 'working', 'offline', 'paused', 'handed-in', 'timed-out', 'released']),
      answered: z.int(),
      savedAt: z.nullable(moment),
      secondsLeft: z.nullable(z.int()),
      extraMinutes: z.int(),
    }),
  ),
});

const allowance = z.object({ studentId: id, name: z.string(), minutesPerHour: z.int() });

export type SittingSummary = z.output<typeof sittingSummary>;
export type LiveView = z.output<typeof liveView>;
export type Allowance = z.output<typeof allowance>;

const minutes = z
  .int('Enter a number of minutes.')
  .check(z.minimum(1, 'Enter at least 1 minute.'), z.maximum(600, 'Enter at most 600 minutes.'));

/** Auckland times. It opens at once unless it says otherwise. */
const times = { opensAt: z.optional(localTime), closesAt: localTime };

/** Without a response, it is for the whole room. */
const forWhom = { id, responseId: z.optional(id) };

export const sittingsApi = {
  all: endpoint({
    method: 'GET',
    path: '/schools/teacher/classroom/assessment/assessments',
    summary: "The sittings of all the teacher's running classes",
    input: {},
    output: z.array(sittingSummary),
  }),
  ofClass: endpoint({
    method: 'GET',
    path: '/schools/teacher/classroom/{id}/assessment/assessments',
    summary: "A class's sittings, or those that one student has sat",
    input: { id, studentID: z.optional(id) },
    output: z.array(sittingSummary),
  }),
  schedule: endpoint({
    method: 'POST',
    path: '/schools/teacher/classroom/assessment/papers/{id}/sittings',
    summary: 'Schedule a paper for one class, as a common test for several, or as a further opportunity',
    input: {
      id,
      classroomIds: z.array(id).check(z.minLength(1, 'Choose at least one class.')),
      ...times,
      minutes,
      /** The teacher reads it out, so that only those in the room can start. */
      hasStartCode: z.optional(z.boolean()),
      isOnPaper: z.optional(z.boolean()),
      security: z.optional(security),
      /** The released internal that this gives a further opportunity at. */
      furtherTo: z.optional(id),
    },
    output: z.object({ sittingIds: z.array(id) }),
  }),
  catchUp: endpoint({
    method: 'POST',
    path: '/schools/teacher/classroom/assessment/sittings/{id}/catch-up',
    summary: 'Schedule the same paper for those who were absent',
    input: { id, ...times },
    output: z.object({ sittingId: id }),
  }),
  reschedule: endpoint({
    method: 'POST',
    path: '/schools/teacher/classroom/assessment/sittings/{id}/window',
    summary: 'Move the window. Those who have started keep their own deadlines',
    input: { id, ...times },
    output: done,
  }),
  cancel: endpoint({
    method: 'DELETE',
    path: '/schools/teacher/classroom/assessment/sittings/{id}',
    summary: 'Cancel a sitting that nobody has started',
    input: { id },
    output: done,
  }),
  live: endpoint({
    method: 'GET',
    path: '/schools/teacher/classroom/assessment/sittings/{id}/live',
    summary: 'Who has started, how far they are, and who is offline',
    input: { id },
    output: liveView,
  }),
  addTime: endpoint({
    method: 'POST',
    path: '/schools/teacher/classroom/assessment/sittings/{id}/add-time',
    summary: 'Add time. For the whole room, the closing time moves too',
    input: { ...forWhom, minutes },
    output: done,
  }),
  pause: endpoint({
    method: 'POST',
    path: '/schools/teacher/classroom/assessment/sittings/{id}/pause',
    summary: 'Stop or restart the clock',
    input: { ...forWhom, isPaused: z.boolean() },
    output: done,
  }),
  reopen: endpoint({
    method: 'POST',
    path: '/schools/teacher/classroom/assessment/sittings/{id}/reopen',
    summary: 'Let a student who has handed in carry on',
    input: { id, responseId: id, minutes },
    output: done,
  }),
  message: endpoint({
    method: 'POST',
    path: '/schools/teacher/classroom/assessment/sittings/{id}/message',
    summary: 'Show a message to the room, or clear it with a blank',
    input: { id, message: optionalLine(300) },
    output: done,
  }),
  allowances: endpoint({
    method: 'GET',
    path: '/schools/teacher/classroom/{id}/assessment/extra-time',
    summary: "Each student's standing extra time",
    input: { id },
    output: z.array(allowance),
  }),
  setAllowance: endpoint({
    method: 'POST',
    path: '/schools/teacher/classroom/{id}/assessment/extra-time',
    summary: 'Set standing extra time, in minutes for each hour. 0 removes it',
    input: { id, studentIds, minutesPerHour: z.int().check(z.minimum(0), z.maximum(60)) },
    output: done,
  }),
};
