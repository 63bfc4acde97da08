import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { id, line, localTime } from '#shared/kit/fields.ts';
import { spreadsheetFormat, streamedFile } from '#shared/kit/files.ts';
import { questionDraft } from '#shared/questions/draft.ts';
import {
  answerGroup,
  bankedComment,
  checkMark,
  givenMarks,
  itemAnalysis,
  markbook,
  markingOverview,
  progress,
  regrade,
  scriptToMark,
} from './marking-schemas.ts';
import { annotation, commentType, gradeSlug } from './schemas.ts';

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
