import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { email, id, line, optionalLine } from '#shared/kit/fields.ts';
import { limits } from '#shared/kit/limits.ts';
import { arrivalNotes, plannedStudent, studentGroup } from './schemas.ts';

export const studentIds = z
  .array(id)
  .check(z.minLength(1, 'Choose at least one student.'), z.maxLength(limits.classSize));

export const rosterApi = {
  addStudent: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/add-individual-student',
    summary: 'Add one student, by the same rules as a class list',
    input: {
      id,
      firstName: line('Enter their first name.'),
      lastName: line('Enter their last name.'),
      email: z.optional(z.union([z.literal(''), email], 'Enter an email address, like name@school.nz.')),
      studentId: optionalLine(limits.studentIdLength),
      /** Saves nothing when the name alone matches a known student, until `isSame` says whether they are one person. */
      asksAboutNamesakes: z.optional(z.boolean()),
      isSame: z.optional(z.boolean()),
    },
    output: z.extend(plannedStudent, { ...arrivalNotes, isSaved: z.boolean() }),
  }),
  removeStudent: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/student/{studentId}/remove',
    summary: 'Take a student out of a class. Their account and work stay',
    input: { id, studentId: id },
    output: done,
  }),
  deleteStudent: endpoint({
    method: 'DELETE',
    path: '/classroom-app/classroom/{id}/students/{studentId}',
    summary: 'The same as removing the student from the class',
    input: { id, studentId: id },
    output: done,
  }),
  moveStudents: endpoint({
    method: 'POST',
    path: '/schools/classrooms/{id}/move-students',
    summary: "Move students to another of the teacher's classes, or ask a colleague's class to take them",
    input: {
      id,
      studentIds,
      toClassroomId: z.optional(id),
      /** Names a colleague's class that is not in the teacher's own or their school's list. */
      joinCode: optionalLine(40),
    },
    output: z.object({ classroomName: z.string(), isWaiting: z.boolean() }),
  }),
  resendInvitation: endpoint({
    method: 'POST',
    path: '/classroom-app/classroom/{id}/invitations/{invitationId}/resend',
    summary: "Mail a student's invitation again, with a new link",
    input: { id, invitationId: id },
    output: done,
  }),
  withdrawInvitation: endpoint({
    method: 'DELETE',
    path: '/classroom-app/classroom/{id}/invitations/{invitationId}',
    summary: "Withdraw a student's invitation",
    input: { id, invitationId: id },
    output: done,
  }),
  groups: endpoint({
    method: 'GET',
    path: '/classroom-app/classroom/{id}/groups',
    summary: "The class's groups",
    input: { id },
    output: z.array(studentGroup),
  }),
  saveGroup: endpoint({
    method: 'POST',
    path: '/classroom-app/classroom/{id}/groups',
    summary: 'Make a group, or rename one and replace its students',
    input: { id, groupId: z.optional(id), name: line('Give the group a name.'), studentIds },
    output: studentGroup,
  }),
  deleteGroup: endpoint({
    method: 'DELETE',
    path: '/classroom-app/classroom/{id}/groups/{groupId}',
    summary: 'Delete a group. Its students keep their tasks',
    input: { id, groupId: id },
    output: done,
  }),
};
