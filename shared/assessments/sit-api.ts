import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { id, moment, optionalLine } from '#shared/kit/fields.ts';
import { questionState, typeSpecific } from '#shared/learning/question-state.ts';
import { annotation, answerFile, gradeSlug, security } from './schemas.ts';

export const sittingIntro = z.object({
  id,
  title: z.string(),
  classroomName: z.string(),
  instructions: z.string(),
  state: z.enum(['early', 'open', 'paused', 'missed', 'on-paper']),
  opensAt: moment,
  closesAt: moment,
  questionCount: z.int(),
  /** With their extra time. */
  minutes: z.int(),
  extraMinutes: z.int(),
  /** What they would get if they started now, which is less when it is about to close. */
  minutesIfNow: z.int(),
  needsCode: z.boolean(),
  security,
});

const clock = z.object({
  secondsLeft: z.number(),
  isPaused: z.boolean(),
  isHandedIn: z.boolean(),
  message: z.nullable(z.string()),
  /** By position. A higher one than a tab knows means that another has saved. */
  versions: z.array(z.int()),
  files: z.array(z.extend(answerFile, { position: z.int() })),
});

/** It has no field that could hold a key. */
export const askedQuestion = z.extend(z.pick(questionState, { type: true, stemHtml: true, view: true }), {
  worth: z.string(),
  allowsFiles: z.boolean(),
});

const savedAnswer = z.object({ answer: z.nullable(typeSpecific), version: z.int(), isFlagged: z.boolean() });

export const openScript = z.object({
  id,
  sittingId: id,
  title: z.string(),
  instructions: z.string(),
  security,
  questions: z.array(askedQuestion),
  saved: z.array(savedAnswer),
  clock,
});

export const receipt = z.object({
  responseId: id,
  title: z.string(),
  number: z.string(),
  handedInAt: moment,
  isAutomatic: z.boolean(),
  answered: z.int(),
  questionCount: z.int(),
  /** Changes that arrived after the deadline, and wait for the teacher. */
  lateChanges: z.int(),
});

export const result = z.object({
  total: z.nullable(z.number()),
  outOf: z.nullable(z.int()),
  grade: z.nullable(gradeSlug),
  isComplete: z.boolean(),
});

/** An answer with its marking, as both the marker and the student see it. */
export const markedAnswer = z.object({
  question: questionState,
  files: z.array(answerFile),
  points: z.int(),
  mark: z.nullable(z.number()),
  comment: z.string(),
  annotations: z.array(annotation),
});

export const feedback = z.object({
  responseId: id,
  title: z.string(),
  marking: z.enum(['points', 'grade-scores', 'holistic']),
  result,
  comment: z.string(),
  schedule: z.array(z.string()),
  answers: z.array(markedAnswer),
  practise: z.array(z.object({ label: z.string(), url: z.string() })),
});

export const studentAssessment = z.object({
  id,
  title: z.string(),
  classroomName: z.string(),
  state: z.enum(['upcoming', 'open', 'sitting', 'handed-in', 'released', 'missed']),
  detail: z.string(),
  result: z.nullable(result),
});

export type SittingIntro = z.output<typeof sittingIntro>;
export type Clock = z.output<typeof clock>;
export type AskedQuestion = z.output<typeof askedQuestion>;
export type SavedAnswer = z.output<typeof savedAnswer>;
export type OpenScript = z.output<typeof openScript>;
export type Receipt = z.output<typeof receipt>;
export type Result = z.output<typeof result>;
export type MarkedAnswer = z.output<typeof markedAnswer>;
export type Feedback = z.output<typeof feedback>;
export type StudentAssessment = z.output<typeof studentAssessment>;

const count = z.int().check(z.minimum(0), z.maximum(2 ** 30));
const position = z.int().check(z.minimum(0), z.maximum(100));

export const sitApi = {
  ofClass: endpoint({
    method: 'GET',
    path: '/dashboard/student/classes/{id}/assessments',
    summary: "A student's own assessments in one of their classes",
    input: { id },
    output: z.array(studentAssessment),
  }),
  start: endpoint({
    method: 'POST',
    path: '/assessments/{id}/start',
    summary: 'Start a sitting, or find the one already started',
    input: { id, code: optionalLine(40) },
    output: z.object({ responseId: id }),
  }),
  script: endpoint({
    method: 'GET',
    path: '/assessments/responses/{id}',
    summary: 'The questions and saved answers of a sitting that is under way',
    input: { id },
    output: openScript,
  }),
  clock: endpoint({
    method: 'POST',
    path: '/assessments/responses/{id}/clock',
    summary: 'Say that the student is still there, and get the time left',
    input: { id },
    output: clock,
  }),
  save: endpoint({
    method: 'POST',
    path: '/assessments/responses/{id}/answers',
    summary: 'Save one answer. Safe to repeat. A tab that has not seen the latest version is refused',
    input: {
      id,
      position,
      answer: z.nullable(typeSpecific),
      /** The version that this tab last saw. */
      version: count,
      /** Names the tab, whose own later changes need no newer version. */
      writer: z.string().check(z.minLength(1), z.maxLength(40)),
      sequence: count,
    },
    output: z.object({ version: z.int(), isLate: z.boolean() }),
  }),
  flag: endpoint({
    method: 'POST',
    path: '/assessments/responses/{id}/flags',
    summary: 'Flag a question to come back to',
    input: { id, position, isFlagged: z.boolean() },
    output: done,
  }),
  handIn: endpoint({
    method: 'POST',
    path: '/assessments/responses/{id}/hand-in',
    summary: 'Hand in. Safe to repeat',
    input: { id },
    output: receipt,
  }),
  download: endpoint({
    method: 'GET',
    path: '/assessments/responses/{id}/download',
    summary: "The student's own released script as a PDF",
    input: { id },
    output: z.file(),
  }),
};
