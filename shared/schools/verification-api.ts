import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { id, moment, optionalLine, token } from '#shared/kit/fields.ts';
import { limits } from '#shared/kit/limits.ts';
import { chosenSchool, schoolFields } from '#shared/members/schools.ts';

export const teacherStatus = z.enum(['Pending', 'Accepted', 'Declined', 'Removed']);

export const schoolInvitation = z.object({ id, schoolName: z.string(), isAdmin: z.boolean() });

export const standing = z.object({
  /** Null until they ask. */
  status: z.nullable(teacherStatus),
  school: z.nullable(chosenSchool),
  subjects: z.array(z.string()),
  allSubjects: z.array(z.string()),
  registrationNumber: z.nullable(z.string()),
  hasPhoto: z.boolean(),
  /** Why staff declined it. */
  note: z.string(),
  hasAdmin: z.boolean(),
  staffDomains: z.array(z.string()),
  invitations: z.array(schoolInvitation),
});

export const waitingTeacher = z.object({
  id,
  name: z.string(),
  emails: z.array(z.object({ email: z.string(), confirmed: z.boolean() })),
  school: z.nullable(chosenSchool),
  subjects: z.array(z.string()),
  registrationNumber: z.nullable(z.string()),
  /** Other accounts that gave the same number. */
  sharesNumberWith: z.int(),
  hasPhoto: z.boolean(),
  wasRefused: z.boolean(),
  submittedAt: moment,
});

export type TeacherStatus = z.output<typeof teacherStatus>;
export type SchoolInvitation = z.output<typeof schoolInvitation>;
export type Standing = z.output<typeof standing>;
export type WaitingTeacher = z.output<typeof waitingTeacher>;

export const verificationApi = {
  standing: endpoint({
    method: 'GET',
    path: '/teacher-verification/subject-school-info',
    summary: "The teacher's school and subjects, and where their verification stands",
    input: {},
    output: standing,
  }),
  ask: endpoint({
    method: 'POST',
    path: '/teacher-verification/verify-teacher',
    summary: "Ask to be verified. A confirmed address on the school's staff domain does it at once",
    input: {
      ...schoolFields,
      subjects: z.array(z.string()).check(z.minLength(1, 'Choose at least one subject.'), z.maxLength(60)),
      registrationNumber: optionalLine(20),
    },
    output: standing,
  }),
  addPhoto: endpoint({
    method: 'POST',
    path: '/account/teachers/verification/image',
    summary: 'Add or replace the photo that staff check. It is deleted after the decision',
    largestFile: limits.uploadBytes,
    input: { file: z.file('Choose a photo.') },
    output: standing,
  }),
  deletePhoto: endpoint({
    method: 'POST',
    path: '/account/teachers/verification/image/delete',
    summary: 'Delete that photo now',
    input: {},
    output: standing,
  }),
  answerInvitation: endpoint({
    method: 'POST',
    path: '/schools/teacher-invites/school-invite/{id}/answer',
    summary: "Accept or decline a school's invitation. Accepting verifies the teacher there",
    input: { id, accept: z.boolean(), token: z.optional(token) },
    output: done,
  }),
  queue: endpoint({
    method: 'GET',
    path: '/staff/verifications',
    summary: 'Teachers who are waiting, oldest first',
    input: {},
    output: z.array(waitingTeacher),
  }),
  photo: endpoint({
    method: 'GET',
    path: '/staff/verifications/{id}/photo',
    summary: "A waiting teacher's photo",
    input: { id },
    output: z.file(),
  }),
  decide: endpoint({
    method: 'POST',
    path: '/staff/verifications/{id}',
    summary: 'Approve a teacher at a school, or decline with a reason',
    input: { id, isApproved: z.boolean(), ...schoolFields, note: optionalLine(300) },
    output: done,
  }),
};
