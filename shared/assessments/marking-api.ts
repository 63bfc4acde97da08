import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { id, line, localTime, moment } from '#shared/kit/fields.ts';
import { spreadsheetFormat, streamedFile } from '#shared/kit/files.ts';
import { typeSpecific } from '#shared/learning/question-state.ts';
import { questionDraft } from '#shared/questions/draft.ts';
import { annotation, commentType, gradeSlug, markingMethod } from './schemas.ts';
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

const answerGroup = z.object({
  answer: answerToMark,
  scripts: z.array(z.object({ responseId: id, name: z.string(), version: z.int() })),
});

const itemAnalysis = z.object({
  position: z.int(),
  stemHtml: z.string(),
  /** The mean mark as a percentage of the question's points. */
  facility: z.nullable(z.int()),
  /** The correlation of its marks with those on the rest of the paper. */
  discrimination: z.nullable(z.number()),
  wrongAnswers: z.array(z.object({ words: z.string(), count: z.int() })),
  isVoid: z.boolean(),
});

const regrade = z.object({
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

const givenMarks = z.object({
  marks: z.array(z.nullable(z.number())).check(z.maxLength(60)),
  grade: z.nullable(gradeSlug),
});

const checkMark = z.object({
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

const bankedComment = z.object({ id, type: commentType, text: z.string() });

const markbookEntry = z.object({ sittingId: id, responseId: id, result, isReleased: z.boolean() });
const column = z.object({ id, title: z.string(), date: moment });

const markbook = z.object({
  assessments: z.array(column),
  /** An entry for each assessment: the best of its sitting, catch-up and further opportunity, or null. */
  students: z.array(z.object({ id, name: z.string(), entries: z.array(z.nullable(markbookEntry)) })),
});

const progress = z.object({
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

const position = z.int().check(z.minimum(0), z.maximum(100));
const comment = z.string().check(z.maxLength(4000));

/** A null mark goes back to the automatic one. */
const marks = {
  mark: z.nullable(z.number()),
  comment,
  annotations: z.array(annotation).check(z.maxLength(50)),
};

export type Marks = z.output<z.ZodMiniObject<typeof marks>>;

/** Each part carries the version that it was based on. Whatever is left out stays as it is. */
const marking = z.object({
  answers: z.optional(z.array(z.object({ position, version: z.int(), ...marks })).check(z.maxLength(60))),
  overall: z.optional(z.object({ version: z.int(), grade: z.nullable(gradeSlug), comment })),
});

const keyChange = { id, position, question: z.optional(questionDraft), isVoid: z.optional(z.boolean()) };

export const markingApi = {
  overview: endpoint({
    method: 'GET',
    path: '/schools/teacher/classroom/assessment/sittings/{id}/marking',
    summary: "Every script's marks and state, and who was absent",
    input: { id },
    output: markingOverview,
  }),
  script: endpoint({
    method: 'GET',
    path: '/schools/teacher/classroom/{id}/assessment/marking-response/{responseId}',
    summary: 'A script with its marking',
    input: { id, responseId: id },
    output: scriptToMark,
  }),
  examResponse: endpoint({
    method: 'GET',
    path: '/schools/teacher/classroom/assessment/exam-response/{id}',
    summary: 'A script as it was handed in, without any marking',
    input: { id },
    output: scriptToMark,
  }),
  save: endpoint({
    method: 'POST',
    path: '/schools/teacher/classroom/assessment/marking-response/{id}',
    summary: 'Save marks and comments. A conflict with another marker saves nothing',
    input: { id, marking },
    output: scriptToMark,
  }),
  question: endpoint({
    method: 'GET',
    path: '/schools/teacher/classroom/assessment/sittings/{id}/questions/{position}',
    summary: 'One question across the class, with identical answers grouped',
    input: { id, position },
    output: z.array(answerGroup),
  }),
  markGroup: endpoint({
    method: 'POST',
    path: '/schools/teacher/classroom/assessment/sittings/{id}/questions/{position}',
    summary: 'Give several answers to one question the same marking',
    input: {
      id,
      position,
      scripts: z
        .array(z.object({ responseId: id, version: z.int() }))
        .check(z.minLength(1), z.maxLength(500)),
      ...marks,
    },
    output: done,
  }),
  settleLate: endpoint({
    method: 'POST',
    path: '/schools/teacher/classroom/assessment/marking-response/{id}/late-answers/{position}',
    summary: 'Accept or decline a change that arrived after the deadline',
    input: { id, position, accept: z.boolean() },
    output: done,
  }),
  key: endpoint({
    method: 'GET',
    path: '/schools/teacher/classroom/assessment/sittings/{id}/questions/{position}/key',
    summary: "A sitting's question in the form that the editor takes",
    input: { id, position },
    output: questionDraft,
  }),
  previewRegrade: endpoint({
    method: 'POST',
    path: '/schools/teacher/classroom/assessment/sittings/{id}/questions/{position}/preview-regrade',
    summary: 'Who would rise and fall with a corrected key, or with full marks for all. Saves nothing',
    input: { ...keyChange },
    output: regrade,
  }),
  regrade: endpoint({
    method: 'POST',
    path: '/schools/teacher/classroom/assessment/sittings/{id}/questions/{position}/regrade',
    summary: 'Correct a key and mark again. Marks given by hand stay',
    input: { ...keyChange },
    output: regrade,
  }),
  analysis: endpoint({
    method: 'GET',
    path: '/schools/teacher/classroom/assessment/sittings/{id}/analysis',
    summary: "Each question's difficulty, discrimination and common wrong answers",
    input: { id },
    output: z.array(itemAnalysis),
  }),
  release: endpoint({
    method: 'POST',
    path: '/schools/teacher/classroom/assessment/sittings/{id}/release',
    summary: 'Close the sitting, and show students the scripts that are fully marked',
    input: { id },
    output: z.object({ released: z.int(), heldBack: z.int() }),
  }),
  offerResubmission: endpoint({
    method: 'POST',
    path: '/schools/teacher/classroom/assessment/marking-response/{id}/resubmission',
    summary: 'Give the one resubmission of an internal that was Not Achieved',
    input: { id, dueAt: localTime },
    output: done,
  }),
  enterMarks: endpoint({
    method: 'POST',
    path: '/schools/teacher/classroom/assessment/sittings/{id}/paper-marks',
    summary: 'Record marks for students who sat it on paper',
    input: {
      id,
      rows: z
        .array(z.extend(givenMarks, { studentId: id }))
        .check(z.minLength(1, 'Enter some marks first.'), z.maxLength(500)),
    },
    output: done,
  }),
  checkMarks: endpoint({
    method: 'GET',
    path: '/schools/teacher/classroom/assessment/sittings/{id}/check-marks',
    summary: 'The scripts sampled for check marking',
    input: { id },
    output: z.array(checkMark),
  }),
  drawSample: endpoint({
    method: 'POST',
    path: '/schools/teacher/classroom/assessment/sittings/{id}/check-marks',
    summary: 'Add marked scripts from across the range to the sample, for a second teacher',
    input: { id, size: z.int().check(z.minimum(1), z.maximum(30)) },
    output: done,
  }),
  checkMark: endpoint({
    method: 'POST',
    path: '/schools/teacher/classroom/assessment/marking-response/{id}/check-mark',
    summary: "Give a second teacher's marks for a sampled script. They change no result",
    input: { id, ...givenMarks.shape, note: comment },
    output: done,
  }),
  comments: endpoint({
    method: 'GET',
    path: '/schools/teacher/classroom/assessment/comments',
    summary: "The teacher's comment bank",
    input: {},
    output: z.array(bankedComment),
  }),
  bankComment: endpoint({
    method: 'POST',
    path: '/schools/teacher/classroom/assessment/comments',
    summary: 'Add to the comment bank',
    input: { type: commentType, text: line('Write the comment.', 1000) },
    output: done,
  }),
  unbankComment: endpoint({
    method: 'DELETE',
    path: '/schools/teacher/classroom/assessment/comments/{commentId}',
    summary: 'Take a comment out of the bank',
    input: { commentId: id },
    output: done,
  }),
  markbook: endpoint({
    method: 'GET',
    path: '/schools/teacher/classroom/{id}/assessment/students',
    summary: "The class's students by its assessments",
    input: { id },
    output: markbook,
  }),
  progress: endpoint({
    method: 'GET',
    path: '/schools/teacher/classroom/{id}/assessment/students/{studentId}/progress',
    summary: "One student's results through the year, beside the class's",
    input: { id, studentId: id },
    output: progress,
  }),
  download: endpoint({
    method: 'GET',
    path: '/schools/teacher/classroom/{id}/assessment/marking-response/{responseId}/download',
    summary: 'One script as a PDF',
    input: { id, responseId: id },
    output: z.file(),
  }),
  downloadMany: endpoint({
    method: 'POST',
    path: '/schools/teacher/classroom/{id}/assessment/download',
    summary: 'Scripts and their files, streamed as student-assessments.zip',
    input: {
      id,
      responseIds: z.array(id).check(z.minLength(1, 'Choose at least one script.'), z.maxLength(500)),
    },
    output: streamedFile,
  }),
  print: endpoint({
    method: 'GET',
    path: '/schools/teacher/classroom/assessment/sittings/{id}/pdf',
    summary: "The sitting's paper as a PDF",
    input: { id, withSchedule: z.optional(z.boolean()) },
    output: z.file(),
  }),
  export: endpoint({
    method: 'GET',
    path: '/schools/teacher/classroom/{id}/assessment/results',
    summary: "Results for the school's own system: one assessment's, or the year's",
    input: { id, sittingId: z.optional(id), format: spreadsheetFormat },
    output: z.file(),
  }),
};
