import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { id, moment } from '#shared/kit/fields.ts';
import { questionState } from '#shared/learning/question-state.ts';

const longestMessage = 2000;

/** A run's question, or else a whole activity. */
export const reportSubject = z.object({
  activityId: z.optional(id),
  runId: z.optional(id),
  position: z.optional(z.int().check(z.minimum(0))),
});

const report = z.object({
  id,
  message: z.string(),
  createdAt: moment,
  seed: z.nullable(z.int()),
  /** The variant as it was reported, once for each answer that was given to it. */
  tries: z.array(questionState),
});

/** Everything that is known against one question, or against an activity as a whole. */
export const fix = z.object({
  activityId: id,
  questionSlug: z.nullable(z.string()),
  title: z.string(),
  place: z.string(),
  reports: z.array(report),
  faults: z.array(z.string()),
  suspicion: z.nullable(
    z.object({ revisionId: id, students: z.int(), wrong: z.int(), example: questionState }),
  ),
});

export type Fix = z.output<typeof fix>;
export type ReportSubject = z.output<typeof reportSubject>;

export const fixesApi = {
  report: endpoint({
    method: 'POST',
    path: '/studio/reports',
    summary:
      "Report a mistake in an activity, or in a question of one's own run with its variant and answers",
    input: {
      ...reportSubject.shape,
      message: z
        .string()
        .check(z.trim(), z.minLength(1, 'Say what looks wrong.'), z.maxLength(longestMessage)),
    },
    output: done,
  }),
  queue: endpoint({
    method: 'GET',
    path: '/studio/fixes',
    summary: 'Reports, failed checks and questions that strong students get wrong, in what the member edits',
    input: {},
    output: z.array(fix),
  }),
  reply: endpoint({
    method: 'POST',
    path: '/studio/activities/{id}/replies',
    summary: 'Close some reports with a reply, which their senders get as a notification',
    input: {
      id,
      reportIds: z.array(id).check(z.minLength(1)),
      reply: z.string().check(z.trim(), z.minLength(1, 'Write a reply.'), z.maxLength(longestMessage)),
    },
    output: done,
  }),
  clear: endpoint({
    method: 'POST',
    path: '/studio/activities/{id}/cleared-questions',
    summary: 'Record that a suspicious question is sound, which takes this revision off the queue',
    input: { id, revisionId: id },
    output: done,
  }),
};
