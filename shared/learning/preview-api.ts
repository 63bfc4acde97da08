import * as z from 'zod/mini';
import { endpoint } from '#shared/kit/endpoint.ts';
import { id } from '#shared/kit/fields.ts';
import { questionDraft } from '#shared/questions/draft.ts';
import { questionState, typeSpecific } from './question-state.ts';

const trial = z.object({
  verdict: z.enum(['correct', 'near', 'incorrect', 'unreadable', 'unjudged']),
  feedbackHtml: z.nullable(z.string()),
  /** Why it could not be read, in plain text. */
  advice: z.nullable(z.string()),
  misconception: z.nullable(z.string()),
  pieces: z.nullable(z.array(z.boolean())),
});

/** An unfinished question shows as much as it can, and the rest is null. */
const preview = z.object({
  faults: z.array(z.string()),
  type: z.string(),
  stemHtml: z.nullable(z.string()),
  view: z.nullable(typeSpecific),
  hintsHtml: z.array(z.string()),
  key: questionState.shape.key,
  trial: z.nullable(trial),
});

export type QuestionPreview = z.output<typeof preview>;
export type Trial = z.output<typeof trial>;

export const previewApi = {
  preview: endpoint({
    method: 'POST',
    path: '/ncea/question-preview',
    summary:
      "Show a teacher's draft question with its key and faults, and mark any `response`, storing nothing",
    input: { question: questionDraft, seed: z._default(id, 1), response: z.optional(typeSpecific) },
    output: preview,
  }),
};
