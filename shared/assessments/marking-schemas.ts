import * as z from 'zod/mini';
import { id, moment } from '#shared/kit/fields.ts';
import { typeSpecific } from '#shared/learning/question-state.ts';
import { commentType, gradeSlug, markingMethod } from './schemas.ts';
import { markedAnswer, result } from './sit-api.ts';
import { sittingSummary } from './sittings-api.ts';

export const answerToMark = z.extend(markedAnswer, {
  responseId: id,
  position: z.int(),
  version: z.int(),
  automaticMark: z.nullable(z.number()),
  handMark: z.nullable(z.number()),
  /** A change that arrived after the deadline. */
  late: z.nullable(z.object({ answer: z.nullable(typeSpecific), at: moment })),
  history: z.array(z.string()),
});

export const scriptToMark = z.object({
  id,
  name: z.string(),
  marking: markingMethod,
  version: z.int(),
  /** The marker's own grade, on a holistic paper. */
  grade: z.nullable(gradeSlug),
  comment: z.string(),
  isResubmission: z.boolean(),
  result,
  answers: z.array(answerToMark),
});

const scriptRow = z.object({
  responseId: id,
  studentId: z.nullable(id),
  name: z.string(),
  state: z.enum(['sitting', 'to-mark', 'marked', 'released']),
  isOnPaper: z.boolean(),
  receipt: z.string(),
  marks: z.array(z.nullable(z.number())),
  result,
  lateChanges: z.int(),
  mayResubmit: z.boolean(),
  security: z.nullable(z.object({ events: z.int(), isReviewed: z.boolean() })),
});

export const markingOverview = z.extend(sittingSummary, {
  schedule: z.array(z.string()),
  questions: z.array(z.object({ points: z.int(), toMark: z.int() })),
  scripts: z.array(scriptRow),
  absent: z.array(z.object({ id, name: z.string() })),
  /** One that has still to close. */
  catchUpId: z.nullable(id),
  /** Other classes, or a catch-up, that have still to sit this paper. */
  othersToSit: z.int(),
  mayOfferFurther: z.boolean(),
});

export const answerGroup = z.object({
  answer: answerToMark,
  scripts: z.array(z.object({ responseId: id, name: z.string(), version: z.int() })),
});

export const itemAnalysis = z.object({
  position: z.int(),
  stemHtml: z.string(),
  /** The mean mark as a percentage of the question's points. */
  facility: z.nullable(z.int()),
  /** The correlation of its marks with those on the rest of the paper. */
  discrimination: z.nullable(z.number()),
  wrongAnswers: z.array(z.object({ words: z.string(), count: z.int() })),
  isVoid: z.boolean(),
});

export const regrade = z.object({
  unchanged: z.int(),
  keptHandMarks: z.int(),
  changes: z.array(
    z.object({
      name: z.string(),
      classroomName: z.string(),
      from: z.nullable(z.number()),
      to: z.nullable(z.number()),
      before: result,
      after: result,
    }),
  ),
});

export const givenMarks = z.object({
  marks: z.array(z.nullable(z.number())).check(z.maxLength(60)),
  grade: z.nullable(gradeSlug),
});

export const checkMark = z.object({
  responseId: id,
  name: z.string(),
  mayCheck: z.boolean(),
  /** Both appear once it has been checked. */
  outcome: z.nullable(
    z.object({
      checkerName: z.string(),
      note: z.string(),
      first: result,
      second: result,
      differences: z.array(z.int()),
    }),
  ),
});

export const bankedComment = z.object({ id, type: commentType, text: z.string() });

const markbookEntry = z.object({ sittingId: id, responseId: id, result, isReleased: z.boolean() });
const column = z.object({ id, title: z.string(), date: moment });

export const markbook = z.object({
  assessments: z.array(column),
  /** An entry for each assessment: the best of its sitting, catch-up and further opportunity, or null. */
  students: z.array(z.object({ id, name: z.string(), entries: z.array(z.nullable(markbookEntry)) })),
});

export const progress = z.object({
  name: z.string(),
  assessments: z.array(
    z.extend(column, { entry: z.nullable(markbookEntry), classPercentage: z.nullable(z.int()) }),
  ),
});

export type AnswerToMark = z.output<typeof answerToMark>;
export type ScriptToMark = z.output<typeof scriptToMark>;
export type ScriptRow = z.output<typeof scriptRow>;
export type MarkingOverview = z.output<typeof markingOverview>;
export type AnswerGroup = z.output<typeof answerGroup>;
export type ItemAnalysis = z.output<typeof itemAnalysis>;
export type Regrade = z.output<typeof regrade>;
export type GivenMarks = z.output<typeof givenMarks>;
export type CheckMark = z.output<typeof checkMark>;
export type BankedComment = z.output<typeof bankedComment>;
export type Markbook = z.output<typeof markbook>;
export type StudentProgress = z.output<typeof progress>;
