import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { email, id, localDate, moment, optionalLine, token } from '#shared/kit/fields.ts';
import { accessType } from './schemas.ts';

const access = { accessType, endsAt: z.nullable(moment) };

const colleague = z.object({ id, name: z.string(), email: z.nullable(z.string()), isVerified: z.boolean() });

const team = z.object({
  teachers: z.array(z.extend(colleague, { ...access, isYou: z.boolean() })),
  /** Empty for all but an owner. */
  requests: z.array(z.extend(colleague, { isEmailConfirmed: z.boolean() })),
});

const teacherInvitation = z.object({
  ID: id,
  email: z.string(),
  status: z.enum(['Pending', 'Declined', 'Expired']),
  sentAt: moment,
  ...access,
});

export const offeredClass = z.object({ id, classroomName: z.string(), teacherName: z.string(), ...access });

export type Team = z.output<typeof team>;
export type TeacherInvitation = z.output<typeof teacherInvitation>;
export type OfferedClass = z.output<typeof offeredClass>;

/** An editor unless it says otherwise. `lastDay` is the Auckland date at whose end the access stops. */
const terms = {
  accessType: z.optional(accessType),
  lastDay: z.optional(z.union([z.literal(''), localDate], 'Choose a date.')),
};

export type Terms = z.output<z.ZodMiniObject<typeof terms>>;

export const teachersApi = {
  team: endpoint({
    method: 'GET',
    path: '/classroom-app/classroom/{id}/teachers',
    summary: "The class's teachers, and those asking for access",
    input: { id },
    output: team,
  }),
  invite: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/add-teacher',
    summary: 'Invite a colleague by email',
    input: { id, email, ...terms },
    output: teacherInvitation,
  }),
  invitations: endpoint({
    method: 'GET',
    path: '/schools/classrooms/{id}/get-teacher-invitations-list',
    summary: 'The invitations to teachers that have not been accepted',
    input: { id },
    output: z.array(teacherInvitation),
  }),
  resendInvitation: endpoint({
    method: 'GET',
    path: '/schools/classrooms/{id}/teacher/{teacherId}/resend-invitation',
    summary: 'Mail an invitation again, by its ID in the list. It needs SecurityID',
    hasEffect: true,
    input: { id, teacherId: id },
    output: done,
  }),
  withdrawInvitation: endpoint({
    method: 'DELETE',
    path: '/schools/classrooms/{id}/teacher-invitations/{invitationId}',
    summary: 'Withdraw an invitation to a teacher',
    input: { id, invitationId: id },
    output: done,
  }),
  answerInvitation: endpoint({
    method: 'POST',
    path: '/schools/teacher-invitations/{id}',
    summary: 'Accept or decline an invitation to teach, with its mailed token or a confirmed address',
    input: { id, accept: z.boolean(), token: z.optional(token) },
    output: z.object({ url: z.string() }),
  }),
  askForAccess: endpoint({
    method: 'POST',
    path: '/schools/classroom/request-access',
    summary: "Ask for access to a class at the teacher's school, or to one by its join code",
    input: { classroomId: z.optional(id), joinCode: optionalLine(40) },
    output: z.object({ classroomName: z.string() }),
  }),
  grantAccess: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/access/{accessId}/grant',
    summary: 'Give access to a teacher who asked for it',
    input: { id, accessId: id, ...terms },
    output: done,
  }),
  declineAccess: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/access/{accessId}/decline',
    summary: "Turn down a teacher's request for access",
    input: { id, accessId: id },
    output: done,
  }),
  changeAccess: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/teachers/{teacherId}',
    summary: "Change a teacher's access type and last day",
    input: { id, teacherId: id, ...terms, accessType },
    output: done,
  }),
  removeTeacher: endpoint({
    method: 'DELETE',
    path: '/schools/classrooms/{id}/teachers/{teacherId}',
    summary: 'Take a teacher out of the class',
    input: { id, teacherId: id },
    output: done,
  }),
  handOver: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/hand-over',
    summary: "Make one of the class's teachers its owner, and become an editor",
    input: { id, teacherId: id },
    output: done,
  }),
  leave: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/leave',
    summary: 'Leave a class. Its last owner must hand over first',
    input: { id },
    output: done,
  }),
};
