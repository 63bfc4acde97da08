import * as z from 'zod/mini';
import { mediaName } from '#shared/curriculum/media.ts';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { id, moment } from '#shared/kit/fields.ts';
import { limits } from '#shared/kit/limits.ts';
import { triesPerQuestion } from '#shared/learning/api.ts';
import { questionState, typeSpecific } from '#shared/learning/question-state.ts';
import { activityDocument } from './activity-fields.ts';

const version = z.int().check(z.minimum(0));

export const draft = z.object({
  document: activityDocument,
  /** Send it back with a change. It is refused with 409 if someone else has saved since. */
  version,
  /** What students get now, if it has ever been published. */
  published: z.nullable(activityDocument),
});

export const editing = z.object({
  /** Those who have opened it, if it is live. */
  students: z.int(),
  others: z.array(z.string()),
});

const pastVersion = z.object({
  id,
  kind: z.enum(['found', 'published', 'restored', 'set-aside']),
  editor: z.nullable(z.string()),
  createdAt: moment,
  document: activityDocument,
});

const partHash = z.string().check(z.regex(/^[0-9a-f]{32}$/));

/** The parts of a file, in order, as `uploadPart` named them. */
export const uploadedParts = z
  .array(partHash)
  .check(z.minLength(1), z.maxLength(limits.videoBytes / limits.partBytes, 'The file can be at most 2 GB.'));

const stored = z.object({ name: mediaName });

export type Draft = z.output<typeof draft>;
export type Editing = z.output<typeof editing>;
export type PastVersion = z.output<typeof pastVersion>;

export const editingApi = {
  draft: endpoint({
    method: 'GET',
    path: '/studio/activities/{id}',
    summary: "An activity's draft, or else what is published",
    input: { id },
    output: draft,
  }),
  save: endpoint({
    method: 'POST',
    path: '/studio/activities/{id}',
    summary: 'Save the draft, finished or not. Students see nothing of it',
    input: { id, version, document: activityDocument },
    output: z.object({ version }),
  }),
  setAside: endpoint({
    method: 'POST',
    path: '/studio/activities/{id}/set-aside',
    summary: 'Keep the saved draft in the history, before writing over it',
    input: { id },
    output: done,
  }),
  publish: endpoint({
    method: 'POST',
    path: '/studio/activities/{id}/publish',
    summary:
      'Check the draft and publish it. It can re-mark past answers, and close the reports on what changed',
    input: { id, version, remarks: z._default(z.boolean(), false), thanks: z._default(z.boolean(), false) },
    output: z.object({ faults: z.array(z.string()), thanked: z.int() }),
  }),
  history: endpoint({
    method: 'GET',
    path: '/studio/activities/{id}/history',
    summary: "An activity's latest 50 versions, newest first",
    input: { id },
    output: z.array(pastVersion),
  }),
  revert: endpoint({
    method: 'POST',
    path: '/studio/activities/{id}/revert',
    summary:
      'Make the draft a past version, or without `versionId` what is published. The draft goes into the history',
    input: { id, version, versionId: z.optional(id) },
    output: draft,
  }),
  presence: endpoint({
    method: 'POST',
    path: '/studio/activities/{id}/presence',
    summary: 'Say that an editor is here, or is leaving, and hear who else is',
    input: { id, isLeaving: z._default(z.boolean(), false) },
    output: editing,
  }),
  tryQuestion: endpoint({
    method: 'POST',
    path: '/studio/activities/{id}/try',
    summary: "Play one of the draft's questions through some tries, recording nothing",
    input: {
      id,
      position: z.int().check(z.minimum(0)),
      seed: id,
      responses: z.array(z.nullable(typeSpecific)).check(z.maxLength(triesPerQuestion)),
      hintsUsed: z._default(z.int().check(z.minimum(0)), 0),
    },
    output: z.object({ question: questionState, advice: z.nullable(z.string()) }),
  }),
  uploadFile: endpoint({
    method: 'POST',
    path: '/studio/files',
    summary: 'Upload a picture, which is resized and loses its metadata, or a PDF',
    largestFile: limits.uploadBytes,
    input: { file: z.file() },
    output: stored,
  }),
  uploadCaptions: endpoint({
    method: 'POST',
    path: '/studio/captions',
    summary: 'Upload captions in WebVTT or SRT',
    input: { file: z.file() },
    output: stored,
  }),
  uploadPart: endpoint({
    method: 'POST',
    path: '/studio/parts',
    summary: 'Upload one part of a video or an archive. Each but the last is exactly 4 MB. Safe to repeat',
    largestFile: limits.partBytes,
    input: { file: z.file() },
    output: z.object({ part: partHash }),
  }),
  finishVideo: endpoint({
    method: 'POST',
    path: '/studio/videos',
    summary: 'Join uploaded parts into a video, if browsers can play it',
    input: { parts: uploadedParts },
    output: stored,
  }),
};
