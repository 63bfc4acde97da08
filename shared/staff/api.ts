import * as z from 'zod/mini';
import { area } from '#shared/kit/areas.ts';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { email, id, line, moment } from '#shared/kit/fields.ts';
import { recaptchaToken } from '#shared/kit/recaptcha.ts';

export const memberCard = z.object({
  id,
  name: z.string(),
  login: z.string(),
  kind: z.string(),
  createdAt: moment,
  isSuspended: z.boolean(),
});

export const supportMessage = z.object({
  id,
  memberId: z.nullable(id),
  email: z.string(),
  subject: z.string(),
  message: z.string(),
  errorCode: z.nullable(z.string()),
  area: z.nullable(area),
  createdAt: moment,
  isClosed: z.boolean(),
  reply: z.nullable(z.string()),
});

export const stuckJob = z.object({
  id: z.string(),
  title: z.string(),
  reason: z.nullable(z.string()),
  tries: z.int(),
  queuedAt: moment,
  /** Null once the queue has given up. */
  nextTryAt: z.nullable(moment),
});

export type MemberCard = z.output<typeof memberCard>;
export type SupportMessage = z.output<typeof supportMessage>;
export type StuckJob = z.output<typeof stuckJob>;

export const staffApi = {
  contact: endpoint({
    method: 'POST',
    path: '/support/messages',
    summary: "Send a message to the site's staff",
    input: {
      email,
      subject: line('Say what it is about.', 150),
      message: z.string().check(z.trim(), z.minLength(1, 'Write your message.'), z.maxLength(5000)),
      errorCode: z.optional(z.string().check(z.maxLength(40))),
      area: z.optional(area),
      recaptchaToken,
    },
    output: done,
  }),
  messages: endpoint({
    method: 'GET',
    path: '/staff/support-messages',
    summary: 'The messages that are waiting, and the latest that are closed',
    input: {},
    output: z.array(supportMessage),
  }),
  answer: endpoint({
    method: 'POST',
    path: '/staff/support-messages/{id}',
    summary: 'Close a message, and mail the reply if there is one',
    input: {
      id,
      reply: z.optional(z.string().check(z.trim(), z.minLength(1, 'Write your reply.'), z.maxLength(5000))),
    },
    output: done,
  }),
  suspend: endpoint({
    method: 'POST',
    path: '/staff/members/{id}/suspend',
    summary: 'Sign a member out everywhere, and stop them signing in',
    input: { id, reason: line('Say why.', 300) },
    output: done,
  }),
  liftSuspension: endpoint({
    method: 'POST',
    path: '/staff/members/{id}/lift-suspension',
    summary: 'Let a suspended member sign in again',
    input: { id },
    output: done,
  }),
  jobs: endpoint({
    method: 'GET',
    path: '/staff/jobs',
    summary: 'The latest 200 jobs and mails that have failed',
    input: {},
    output: z.array(stuckJob),
  }),
  retry: endpoint({
    method: 'POST',
    path: '/staff/jobs/retry',
    summary: 'Try failed jobs again now',
    input: { ids: z.array(z.guid()).check(z.maxLength(200)) },
    output: z.object({ count: z.int() }),
  }),
};
