import * as z from 'zod/mini';
import { seatInfo } from '#shared/access/seats.ts';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { id, line, token } from '#shared/kit/fields.ts';
import * as schemas from './schemas.ts';

const classroomName = line('Give the class a name.');

const classListUpload = {
  id,
  file: z.file('Choose a class list to upload.'),
  /** One role for each column, when the teacher has picked them. */
  columns: z.optional(z.array(schemas.columnRole).check(z.maxLength(1000))),
  /** The teacher's answers about students who match by name alone. */
  nameMatches: z.optional(z.array(z.object({ row: z.int(), isSame: z.boolean() }))),
  /** The leavers whom the teacher chose to remove. */
  removeStudents: z.optional(z.array(id)),
};

export const classroomsApi = {
  create: endpoint({
    method: 'POST',
    path: '/schools/classroom',
    summary: 'Create a class',
    input: {
      classroomName,
      subjectAreaId: z.optional(id),
      standards: z.optional(z.array(id)),
      /** A class of the teacher's whose subject, standards and joining rule the new one takes. */
      copyOf: z.optional(id),
      /** Also takes that class's whole-class tasks, 52 weeks on, where they would still be to come. */
      copiesTasks: z.optional(z.boolean()),
    },
    output: schemas.classroom,
  }),
  dashboardInfo: endpoint({
    method: 'GET',
    path: '/classroom-app/dashboard-info',
    summary: "The teacher's classes, with what needs attention in each",
    input: {},
    output: schemas.dashboardInfo,
  }),
  subjectAreas: endpoint({
    method: 'GET',
    path: '/classroom-app/subject-area-info',
    summary: 'The subject areas that a class can study, with their standards',
    // The tutor works from lessons, so this leaves out areas that have none.
    input: { hasAITutoringOnly: z.optional(z.boolean()) },
    output: z.array(schemas.subjectArea),
  }),
  templates: endpoint({
    method: 'GET',
    path: '/schools/classroom-templates',
    summary: 'Ready-made courses that a class can start from',
    input: {},
    output: z.array(schemas.classTemplate),
  }),
  schoolClasses: endpoint({
    method: 'GET',
    path: '/classroom-app/school-classes',
    summary: "Colleagues' classes at a verified teacher's school, by name only",
    input: {},
    output: z.array(schemas.schoolClass),
  }),
  classroom: endpoint({
    method: 'GET',
    path: '/classroom-app/classroom/{id}',
    summary: 'One class',
    input: { id },
    output: schemas.classroom,
  }),
  seatInfo: endpoint({
    method: 'GET',
    path: '/schools/classrooms/{id}/get-seat-info',
    summary: "The seats that the class draws on: its school's licence, or its owner's plan",
    input: { id },
    output: seatInfo,
  }),
  archive: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/archive',
    summary: 'Archive a class, which makes it read-only and frees its seats, or bring it back',
    input: { id, isArchived: z.boolean() },
    output: schemas.classroom,
  }),
  remove: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/remove',
    summary: 'Remove a class. It can be restored for 30 days',
    input: { id },
    output: done,
  }),
  restore: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/restore',
    summary: 'Restore a removed class',
    input: { id },
    output: schemas.classroom,
  }),
  replaceJoinCode: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/join-code',
    summary: 'Replace the join code, so that the old one stops working',
    input: { id },
    output: schemas.classroom,
  }),
  rename: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/change-class-name',
    summary: 'Rename a class',
    input: { id, name: classroomName },
    output: schemas.classroom,
  }),
  setJoining: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/joining',
    summary: 'Open or close the join code, or choose whether it lets students in without a request',
    input: { id, isJoinOpen: z.optional(z.boolean()), acceptsAutomatically: z.optional(z.boolean()) },
    output: schemas.classroom,
  }),
  setTutor: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/tutor',
    summary: "Allow the AI tutor in a class's standards, or switch it off",
    input: { id, allowsTutor: z.boolean() },
    output: schemas.classroom,
  }),
  addStandards: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/add-standards',
    summary: 'Add standards to a class, by their ids',
    input: {
      id,
      standards: z.array(id).check(z.minLength(1, 'Choose at least one standard.')),
      subjectAreaId: z.optional(id),
    },
    output: schemas.classroom,
  }),
  students: endpoint({
    method: 'GET',
    path: '/classroom-app/classroom/{id}/students',
    summary: 'The students of a class',
    input: { id },
    output: z.array(schemas.student),
  }),
  requests: endpoint({
    method: 'GET',
    path: '/classroom-app/classroom/{id}/studentRequests',
    summary: 'The students who have asked to join',
    input: { id },
    output: z.array(schemas.requestedStudent),
  }),
  acceptRequest: endpoint({
    method: 'POST',
    path: '/classroom-app/classroom/{id}/studentRequests/{studentId}/accept',
    summary: 'Let a student in',
    input: { id, studentId: id },
    output: done,
  }),
  declineRequest: endpoint({
    method: 'POST',
    path: '/classroom-app/classroom/{id}/studentRequests/{studentId}/decline',
    summary: 'Turn a request down',
    input: { id, studentId: id },
    output: done,
  }),
  classListTemplate: endpoint({
    method: 'GET',
    path: '/schools/classroom/class-list-template',
    summary: 'A blank class list to fill in',
    input: {},
    output: z.file(),
  }),
  checkClassList: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/check-upload-class-list',
    summary: 'Preview what a class list would do, saving nothing',
    input: classListUpload,
    output: schemas.classListPlan,
  }),
  uploadClassList: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/upload-class-list',
    summary: 'Add the students of a class list. Safe to repeat',
    input: classListUpload,
    output: schemas.classListResult,
  }),
  invitations: endpoint({
    method: 'GET',
    path: '/classroom-app/classroom/{id}/invitations',
    summary: 'The students with their own account who have not answered their invitation',
    input: { id },
    output: z.array(schemas.invitation),
  }),
  resetStudentPassword: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/student/{studentId}/reset-password',
    summary: 'Issue a new sign-in slip for a managed account, or mail a reset link to any other',
    input: { id, studentId: id },
    output: z.object({ slip: z.nullable(z.object({ username: z.string(), code: z.string() })) }),
  }),
  join: endpoint({
    method: 'POST',
    path: '/dashboard/onboarding/join-class',
    summary: 'Ask to join the class that has this code',
    input: { code: line('Enter the code from your teacher.', 40) },
    output: schemas.studentClass,
  }),
  answerInvitation: endpoint({
    method: 'POST',
    path: '/dashboard/student/invitations/{id}',
    summary: 'Accept or decline an invitation, with its mailed token or a confirmed address',
    input: { id, accept: z.boolean(), token: z.optional(token) },
    output: z.array(schemas.studentClass),
  }),
};
