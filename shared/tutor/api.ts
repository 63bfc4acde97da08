import * as z from 'zod/mini';
import { endpoint } from '#shared/kit/endpoint.ts';
import { chosenId, id } from '#shared/kit/fields.ts';
import { streamOf } from '#shared/kit/streams.ts';
import { widget } from '#shared/kit/widget.ts';

export const longestMessage = 600;
export const chatKeptDays = 30;
export const draftingUrl = '/studio/drafting';

const place = { id, position: z.int().check(z.minimum(0), z.maximum(1000)) };

const chat = z.object({
  /** Why the panel has only hints and notes. Null when the AI is on. */
  withoutAi: z.nullable(z.string()),
  messagesLeft: z.int(),
  /** A student's `text` is plain. Any other author's is HTML. */
  messages: z.array(
    z.object({ id, author: z.enum(['student', 'model', 'note', 'support']), text: z.string() }),
  ),
});

const passages = z.object({
  /** What was typed suggests that the student needs a person. */
  needsSupport: z.boolean(),
  passages: z.array(z.object({ title: z.string(), html: z.string(), url: z.string() })),
});

export type Chat = z.output<typeof chat>;
export type Passages = z.output<typeof passages>;

export const tutorApi = {
  chat: endpoint({
    method: 'GET',
    path: '/ncea/quiz-run/{id}/tutor',
    summary: "A student's chat about one question, and whether the AI is on for it",
    input: place,
    output: chat,
  }),
  ask: endpoint({
    method: 'POST',
    path: '/ncea/quiz-run/{id}/tutor',
    summary: 'Ask the AI tutor. Each line has the reply so far, and the last has the whole chat',
    input: {
      ...place,
      message: z
        .string()
        .check(z.trim(), z.minLength(1, 'Type what you want to ask.'), z.maxLength(longestMessage)),
    },
    output: streamOf(z.object({ replyHtml: z.optional(z.string()), chat: z.optional(chat) })),
  }),
  passages: endpoint({
    method: 'POST',
    path: '/ncea/quiz-run/{id}/tutor/passages',
    summary:
      "The passages of a skill's notes that best match some words, or else the question. Nothing is stored",
    input: { ...place, words: z._default(z.string().check(z.maxLength(longestMessage)), '') },
    output: passages,
  }),
  draft: endpoint({
    method: 'POST',
    path: '/studio/standards/{id}/ai-drafts',
    summary:
      'Have the model draft questions or notes on a skill. What passes the checks is saved, unpublished',
    input: {
      id,
      skillId: chosenId('Choose a skill.'),
      gradeId: id,
      kind: z.enum(['questions', 'notes']),
      count: z._default(z.int().check(z.minimum(1), z.maximum(10)), 5),
      guidance: z._default(z.string().check(z.trim(), z.maxLength(1000)), ''),
    },
    output: z.object({ id, title: z.string(), questionCount: z.int(), rejected: z.array(z.string()) }),
  }),
};

export const draftingWidget = widget('course-content-ai-app', {
  standards: z.array(z.object({ id, label: z.string() })),
  standardId: z.optional(id),
  skillId: z.optional(id),
});
