import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { id, largestId, moment } from '#shared/kit/fields.ts';
import { limits } from '#shared/kit/limits.ts';
import { widget } from '#shared/kit/widget.ts';
import { security } from './schemas.ts';
import { reportedKinds, securityEventKinds, securityLimits } from './security-rules.ts';

const count = z.int().check(z.minimum(0), z.maximum(largestId));

const reportedEvent = z.object({
  /** The browser's own name for it, so that sending it again adds nothing. */
  key: z.string().check(z.regex(/^[\w-]{1,40}$/)),
  kind: z.enum(reportedKinds),
  /** An age and not a time, since the device's clock may be wrong. */
  millisecondsAgo: count,
  /** How much was pasted. */
  characters: z.optional(count),
});

const securityEvent = z.object({
  id,
  kind: z.enum(securityEventKinds),
  occurredAt: moment,
  characters: z.nullable(z.int()),
  sessionId: z.nullable(id),
});

const securityResults = z.object({
  security,
  startedAt: moment,
  handedInAt: z.nullable(moment),
  deadline: moment,
  /** Each signed-in browser that the script was open in, in order. */
  sessions: z.array(z.object({ id, device: z.nullable(z.string()) })),
  events: z.array(securityEvent),
  snapshots: z.array(z.object({ id, sessionId: id, takenAt: moment, url: z.string() })),
  review: z.nullable(z.object({ reviewedAt: moment, reviewerName: z.nullable(z.string()) })),
  note: z.string(),
  canReview: z.boolean(),
});

export const securityApi = {
  report: endpoint({
    method: 'POST',
    path: '/assessments/responses/{id}/security/events',
    summary: 'Log what happened in your browser during a sitting; safe to repeat',
    input: { id, events: z.array(reportedEvent).check(z.maxLength(securityLimits.eventsPerCall)) },
    output: done,
  }),
  consent: endpoint({
    method: 'POST',
    path: '/assessments/responses/{id}/security/consent',
    summary: 'Allow snapshots during a sitting, or stop them',
    input: { id, isGiven: z.boolean() },
    output: done,
  }),
  addSnapshot: endpoint({
    method: 'POST',
    path: '/assessments/responses/{id}/security/snapshots',
    summary: 'Send a snapshot that you allowed',
    largestFile: limits.formBytes,
    input: { id, file: z.file() },
    output: done,
  }),
  results: endpoint({
    method: 'GET',
    path: '/classrooms/assessment-security/v2/{id}',
    summary: "Get a response's security timeline and snapshots",
    input: { id },
    output: securityResults,
  }),
  image: endpoint({
    method: 'GET',
    path: '/classrooms/assessment-security/{id}/images/{imageId}',
    summary: "Get one of a response's snapshots",
    input: { id, imageId: id, sessionId: z.optional(id) },
    output: z.file(),
  }),
  completeReview: endpoint({
    method: 'POST',
    path: '/schools/teacher/classroom/{id}/assessment/exam-response/{responseId}/complete-security',
    summary: "Complete the review of a response's security. No mark changes",
    input: { id, responseId: id, note: z.optional(z.string().check(z.trim(), z.maxLength(2000))) },
    output: done,
  }),
};

export const studentSecurityResultsWidget = widget('student-security-results', {
  classroomId: id,
  responseId: id,
  results: securityResults,
});

export type ReportedEvent = z.output<typeof reportedEvent>;
export type SecurityEvent = z.output<typeof securityEvent>;
export type SecurityResults = z.output<typeof securityResults>;
