import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { id, largestId, line, moment } from '#shared/kit/fields.ts';
import { questionState } from '#shared/learning/question-state.ts';
import { questionDraft } from '#shared/questions/draft.ts';
import { markingMethod, paperContent } from './schemas.ts';

/** A question as a teacher picks it. */
const questionCard = z.object({
  revisionId: id,
  subSkillId: z.nullable(id),
  type: z.string(),
  stemHtml: z.string(),
  topic: z.nullable(z.string()),
  /** 0 for Achieved, and one more for each grade above. */
  gradePosition: z.nullable(z.int()),
  source: z.enum(['practice', 'secure', 'own']),
  isRandomised: z.boolean(),
  isMarkedByPerson: z.boolean(),
});

export const paper = z.object({
  id,
  title: z.string(),
  version: z.int(),
  content: paperContent,
  questions: z.array(questionCard),
});

export const paperSummary = z.object({ id, title: z.string(), facts: z.string(), updatedAt: moment });

export const paperPreview = z.object({
  title: z.string(),
  facts: z.string(),
  instructions: z.string(),
  /** How the whole paper is graded, in plain lines. */
  schedule: z.array(z.string()),
  hasVariants: z.boolean(),
  seed: z.int(),
  questions: z.array(z.object({ worth: z.string(), question: questionState })),
});

export type QuestionCard = z.output<typeof questionCard>;
export type Paper = z.output<typeof paper>;
export type PaperSummary = z.output<typeof paperSummary>;
export type PaperPreview = z.output<typeof paperPreview>;

const title = line('Give the paper a title.');
const seed = z.optional(id);

export const papersApi = {
  list: endpoint({
    method: 'GET',
    path: '/schools/teacher/classroom/assessment/papers',
    summary: "The teacher's own papers",
    input: {},
    output: z.array(paperSummary),
  }),
  create: endpoint({
    method: 'POST',
    path: '/schools/teacher/classroom/assessment/papers',
    summary:
      'Start a paper, empty, ready-made, or generated from skills with a number of questions at each grade',
    input: {
      title,
      standardId: z.optional(id),
      marking: z.optional(markingMethod),
      skills: z.optional(z.array(id)),
      /** How many questions at Achieved, Merit and Excellence. */
      balance: z.optional(z.array(z.int().check(z.minimum(0), z.maximum(20))).check(z.maxLength(3))),
      /** Takes all of the standard's secure questions, in place of choosing from `skills`. */
      isReadyMade: z.optional(z.boolean()),
      copyOf: z.optional(id),
    },
    output: paper,
  }),
  paper: endpoint({
    method: 'GET',
    path: '/schools/teacher/classroom/assessment/papers/{id}',
    summary: 'One paper',
    input: { id },
    output: paper,
  }),
  save: endpoint({
    method: 'POST',
    path: '/schools/teacher/classroom/assessment/papers/{id}',
    summary: 'Save a paper, unless it has changed since that version',
    input: { id, title, version: z.int().check(z.minimum(0), z.maximum(largestId)), content: paperContent },
    output: paper,
  }),
  delete: endpoint({
    method: 'DELETE',
    path: '/schools/teacher/classroom/assessment/papers/{id}',
    summary: 'Delete a paper. Its sittings keep their copies',
    input: { id },
    output: done,
  }),
  preview: endpoint({
    method: 'GET',
    path: '/schools/teacher/classroom/assessment/papers/{id}/preview',
    summary: 'One variant of the paper, with its schedule',
    input: { id, seed },
    output: paperPreview,
  }),
  print: endpoint({
    method: 'GET',
    path: '/schools/teacher/classroom/assessment/papers/{id}/pdf',
    summary: 'One variant of the paper as a PDF',
    input: { id, seed, withSchedule: z.optional(z.boolean()) },
    output: z.file(),
  }),
  bank: endpoint({
    method: 'GET',
    path: '/schools/teacher/classroom/assessment/questions',
    summary: "A standard's library questions, or the teacher's own. Secure ones need a verified teacher",
    input: { standardId: z.optional(id) },
    output: z.object({ questions: z.array(questionCard), withheld: z.int() }),
  }),
  draft: endpoint({
    method: 'GET',
    path: '/schools/teacher/classroom/assessment/questions/{revisionId}',
    summary: 'A question in the form that the editor takes',
    input: { revisionId: id },
    output: questionDraft,
  }),
  saveQuestion: endpoint({
    method: 'POST',
    path: '/schools/teacher/classroom/assessment/questions',
    summary: "Save a teacher's own question. An edit of anyone else's becomes their own copy",
    input: { question: questionDraft, editOf: z.optional(id) },
    output: questionCard,
  }),
};
