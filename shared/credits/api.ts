import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { id, optionalLine } from '#shared/kit/fields.ts';
import { awards } from './awards-schema.ts';
import { resultGrade, standardResult } from './results.ts';

export const firstYear = 2002;
export const mostCredits = 60;

const recorded = z.extend(standardResult, {
  /** Only a result that the student gave has one, and can be removed. */
  id: z.nullable(id),
  name: z.string(),
  source: z.enum(['typed', 'table', 'teacher']),
  /** The assessment that a teacher released it from. */
  assessment: z.nullable(z.object({ id, title: z.string() })),
});

const offer = z.object({
  id,
  title: z.string(),
  standard: z.string(),
  credits: z.int(),
  classroomName: z.string(),
  /** When it is, or how it stands. */
  detail: z.string(),
  /** The step that the student is on. */
  step: z.enum(['profile', 'enrol', 'sit', 'wait', 'released', 'missed']),
  /** The sitting to open, which can be a catch-up. */
  sittingId: id,
});

export const creditsRecord = z.object({
  official: z.array(recorded),
  /** Released grades that were not for credits. They count towards nothing. */
  practice: z.array(recorded),
  awards,
  offers: z.array(offer),
});

const tableProblem = z.object({ row: z.int(), message: z.string() });

export const offerable = z.object({
  id,
  title: z.string(),
  classroomName: z.string(),
  standard: z.string(),
  credits: z.int(),
  isOffered: z.boolean(),
  enrolled: z.array(z.string()),
});

export type RecordedResult = z.output<typeof recorded>;
export type CreditsRecord = z.output<typeof creditsRecord>;
export type Offer = z.output<typeof offer>;
export type Offerable = z.output<typeof offerable>;
export type TableProblem = z.output<typeof tableProblem>;

export const creditsApi = {
  record: endpoint({
    method: 'GET',
    path: '/credits',
    summary: "A student's results, the awards that they earn, and the assessments offered for credits",
    input: {},
    output: creditsRecord,
  }),
  enter: endpoint({
    method: 'POST',
    path: '/credits/results',
    summary:
      "Enter a result, or change that year's. A standard outside the catalogue needs its level, credits and mode",
    input: {
      standard: z.string().check(z.trim(), z.regex(/^\d{1,6}$/, 'Give the standard’s number, like 91261.')),
      grade: resultGrade,
      year: z.int(),
      level: z.optional(z.int()),
      credits: z.optional(z.int()),
      mode: z.optional(standardResult.shape.mode),
      subject: optionalLine(),
    },
    output: creditsRecord,
  }),
  remove: endpoint({
    method: 'DELETE',
    path: '/credits/results/{id}',
    summary: 'Remove a result that the student entered',
    input: { id },
    output: creditsRecord,
  }),
  addTable: endpoint({
    method: 'POST',
    path: '/credits/results/table',
    summary: 'Enter the results in a spreadsheet or in pasted `text`, and name each row that could not be',
    input: { file: z.optional(z.file()), text: z.optional(z.string()) },
    output: z.object({ added: z.int(), problems: z.array(tableProblem), record: creditsRecord }),
  }),
  setEnrolled: endpoint({
    method: 'POST',
    path: '/credits/offers/{id}/enrolment',
    summary: 'Enrol for an assessment’s credits, or withdraw, before sitting it. It needs an NCEA profile',
    input: { id, isEnrolled: z.boolean() },
    output: creditsRecord,
  }),
  offerable: endpoint({
    method: 'GET',
    path: '/credits/sittings',
    summary: "The teacher's sittings of internal standards, with who is enrolled for their credits",
    input: {},
    output: z.array(offerable),
  }),
  setOffered: endpoint({
    method: 'POST',
    path: '/credits/sittings/{id}',
    summary: 'Offer a sitting for credits, or stop offering one that nobody has enrolled for',
    input: { id, isOffered: z.boolean() },
    output: done,
  }),
};
