import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { id, line, localDate, optionalLine } from '#shared/kit/fields.ts';
import { criteria, rankScore, requirement } from './eligibility.ts';
import { studyArea } from './study-areas.ts';

const scholarship = z.object({
  id,
  institution: z.string(),
  name: z.string(),
  description: z.string(),
  dollars: z.int(),
  closesOn: z.string(),
  url: z.string(),
  studyArea: z.nullable(studyArea),
  criteria,
  isPublished: z.boolean(),
  /** 0 on its closing day, and negative after. */
  daysLeft: z.int(),
});

export const offeredScholarship = z.object({
  ...scholarship.shape,
  isSaved: z.boolean(),
  requirements: z.array(requirement),
});

const entryScore = z.object({ institution: z.string(), studyArea, rankScore: z.int() });

export const managed = z.object({
  /** The recruiter's own. Null for staff, who manage them all. */
  institution: z.nullable(z.string()),
  institutions: z.array(z.string()),
  scholarships: z.array(scholarship),
  entryScores: z.array(entryScore),
});

export type Scholarship = z.output<typeof scholarship>;
export type OfferedScholarship = z.output<typeof offeredScholarship>;
export type EntryScore = z.output<typeof entryScore>;
export type Managed = z.output<typeof managed>;

const isSecureLink = (url: string): boolean =>
  url === '' || (/^https:\/\/\S+$/.test(url) && URL.canParse(url));

const scholarshipFields = {
  institution: optionalLine(),
  name: line('Enter a name.'),
  description: z.string().check(z.trim(), z.minLength(1, 'Say who it is for.'), z.maxLength(2000)),
  dollars: z.int().check(z.minimum(1, 'Enter its value.'), z.maximum(999_999)),
  closesOn: localDate,
  url: z
    .string()
    .check(z.trim(), z.maxLength(500), z.refine(isSecureLink, 'Enter a link that starts with https://.')),
  studyArea: z.nullable(studyArea),
  ...criteria.shape,
  isPublished: z.boolean(),
};

export const scholarshipsApi = {
  list: endpoint({
    method: 'GET',
    path: '/pathways/scholarships',
    summary: "Open and saved scholarships, each checked against the student's own results",
    input: {},
    output: z.array(offeredScholarship),
  }),
  save: endpoint({
    method: 'POST',
    path: '/pathways/scholarships/{id}/saved',
    summary: 'Save a scholarship, which brings reminders before it closes, or stop saving it',
    input: { id, isSaved: z.boolean() },
    output: done,
  }),
  managed: endpoint({
    method: 'GET',
    path: '/recruiter/scholarships',
    summary: "The scholarships and entry scores of a recruiter's institution, or all of them for staff",
    input: {},
    output: managed,
  }),
  create: endpoint({
    method: 'POST',
    path: '/recruiter/scholarships',
    summary: 'Add a scholarship. Only staff name its institution',
    input: scholarshipFields,
    output: z.object({ id }),
  }),
  update: endpoint({
    method: 'POST',
    path: '/recruiter/scholarships/{id}',
    summary: 'Change, publish or unpublish a scholarship',
    input: { id, ...scholarshipFields },
    output: done,
  }),
  remove: endpoint({
    method: 'DELETE',
    path: '/recruiter/scholarships/{id}',
    summary: 'Delete a scholarship',
    input: { id },
    output: done,
  }),
  setEntryScore: endpoint({
    method: 'POST',
    path: '/recruiter/entry-scores',
    summary: 'Set the rank score that an institution asks for in a study area. Zero removes it',
    input: { institution: optionalLine(), studyArea, rankScore },
    output: done,
  }),
};
