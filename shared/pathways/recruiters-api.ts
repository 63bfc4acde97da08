import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { id, line, moment, optionalLine } from '#shared/kit/fields.ts';
import { spreadsheetFormat } from '#shared/kit/files.ts';
import { region, studyArea } from './study-areas.ts';

export const recruiterRequest = z.object({
  id,
  name: z.string(),
  email: z.nullable(z.string()),
  institution: z.string(),
  jobTitle: z.string(),
  status: z.enum(['Pending', 'Accepted', 'Declined', 'Removed']),
  requestedAt: moment,
});

export const approvals = z.object({ requests: z.array(recruiterRequest), institutions: z.array(z.string()) });

const groups = z.array(z.object({ label: z.string(), count: z.int() }));

export const interest = z.object({ studyAreas: groups, subjects: groups, regions: groups, years: groups });

const text = z.nullable(z.string());

/** A field is null unless the student chose it, and has it. */
const sharedStudent = z.object({
  name: z.string(),
  sharedAt: moment,
  email: text,
  year: text,
  school: text,
  region: text,
  interests: text,
  results: text,
});

export const studentList = z.object({ matching: z.int(), students: z.array(sharedStudent) });

const studentFilter = z.object({
  search: optionalLine(),
  year: z.optional(z.nullable(z.enum(['9', '10', '11', '12', '13']))),
  region: z.optional(z.nullable(region)),
  studyArea: z.optional(z.nullable(studyArea)),
});

export type RecruiterRequest = z.output<typeof recruiterRequest>;
export type Interest = z.output<typeof interest>;
export type SharedStudent = z.output<typeof sharedStudent>;
export type StudentList = z.output<typeof studentList>;
export type StudentFilter = z.output<typeof studentFilter>;

export const recruitersApi = {
  request: endpoint({
    method: 'POST',
    path: '/recruiter/request',
    summary: 'Ask staff for approval to recruit for an institution',
    input: { institution: line('Name your institution.'), jobTitle: line('Enter your job title.') },
    output: recruiterRequest,
  }),
  interest: endpoint({
    method: 'GET',
    path: '/recruiter/interest',
    summary: 'Counts of students by study area, subject, region and year, without groups under 5',
    input: {},
    output: interest,
  }),
  students: endpoint({
    method: 'POST',
    path: '/recruiter/students',
    summary: 'The students who opted in to this institution. Each one shown is told',
    input: studentFilter.shape,
    output: studentList,
  }),
  exportStudents: endpoint({
    method: 'POST',
    path: '/recruiter/students/export',
    summary: 'Those students as a spreadsheet. Each one in it is told',
    input: { ...studentFilter.shape, format: spreadsheetFormat },
    output: z.file(),
  }),
  approvals: endpoint({
    method: 'GET',
    path: '/staff/recruiters',
    summary: 'Recruiters who are waiting or approved',
    input: {},
    output: approvals,
  }),
  approve: endpoint({
    method: 'POST',
    path: '/staff/recruiters/{id}/approve',
    summary: 'Approve a waiting recruiter for an institution, which is added if it is new',
    input: { id, institution: line('Name the institution.') },
    output: done,
  }),
  refuse: endpoint({
    method: 'POST',
    path: '/staff/recruiters/{id}/refuse',
    summary: 'Decline a waiting recruiter, or remove an approved one',
    input: { id },
    output: done,
  }),
};
