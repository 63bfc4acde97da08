import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { email, id, line, moment, optionalLine } from '#shared/kit/fields.ts';
import { spreadsheetFormat } from '#shared/kit/files.ts';
import { teacherStatus } from './verification-api.ts';

export const weeksInOverview = 12;

/** Where the classes and teachers of no department are listed. */
export const noDepartment = 0;

const schoolTeacher = z.object({
  /** Of their place at the school, which an invitation has too. */
  ID: id,
  name: z.string(),
  email: z.nullable(z.string()),
  isEmailConfirmed: z.boolean(),
  status: teacherStatus,
  isInvited: z.boolean(),
  isAdmin: z.boolean(),
  isYou: z.boolean(),
  subjects: z.array(z.string()),
  departmentId: z.nullable(id),
});

export const schoolTeachers = z.object({ schoolName: z.string(), teachers: z.array(schoolTeacher) });

/** Over the overview's weeks. A class or department counts only work in its own standards. */
const use = { students: z.int(), active: z.int(), secured: z.int() };

const classSummary = z.object({
  id,
  name: z.string(),
  teacherName: z.string(),
  teacherId: z.nullable(id),
  canOpen: z.boolean(),
  ...use,
});

const department = z.object({
  id: z.int(),
  name: z.string(),
  headId: z.nullable(id),
  headName: z.nullable(z.string()),
});

export const schoolOverview = z.object({
  schoolName: z.string(),
  overviewInfo: z.object({
    ...use,
    weeks: z.array(z.object({ startsAt: moment, active: z.int(), secured: z.int() })),
    departments: z.array(z.extend(department, use)),
  }),
  departmentClasses: z.record(z.string(), z.array(classSummary)),
});

export const departmentTeachers = z.object({
  departments: z.record(z.string(), z.object({ teachers: z.array(schoolTeacher) })),
  /** The school's accepted teachers. */
  currentTeacherIds: z.array(id),
});

export type SchoolTeacher = z.output<typeof schoolTeacher>;
export type SchoolTeachers = z.output<typeof schoolTeachers>;
export type ClassSummary = z.output<typeof classSummary>;
export type Department = z.output<typeof department>;
export type SchoolOverview = z.output<typeof schoolOverview>;
export type DepartmentTeachers = z.output<typeof departmentTeachers>;

export const schoolsApi = {
  departments: endpoint({
    method: 'GET',
    path: '/classroom-app/departments',
    summary: "The departments of a verified teacher's school, with their heads",
    input: {},
    output: z.array(department),
  }),
  overview: endpoint({
    method: 'GET',
    path: '/classroom-app/school/{id}/overview',
    summary: 'Use by week, department and class. A head gets only their own departments',
    input: { id },
    output: schoolOverview,
  }),
  export: endpoint({
    method: 'GET',
    path: '/classroom-app/school/{id}/overview/export',
    summary: 'The overview as a spreadsheet',
    input: { id, format: spreadsheetFormat },
    output: z.file(),
  }),
  departmentTeachers: endpoint({
    method: 'GET',
    path: '/classroom-app/school/{id}/department-teachers',
    summary: "Each department's teachers",
    input: { id },
    output: departmentTeachers,
  }),
  teachers: endpoint({
    method: 'GET',
    path: '/classroom-app/school/{id}/teachers',
    summary: 'Teachers, requests and invitations',
    input: { id },
    output: schoolTeachers,
  }),
  invite: endpoint({
    method: 'POST',
    path: '/classroom-app/school/{id}/teachers',
    summary: 'Invite a teacher. Whoever accepts is verified',
    input: { id, email, firstName: optionalLine(), lastName: optionalLine() },
    output: schoolTeacher,
  }),
  resendInvitation: endpoint({
    method: 'POST',
    path: '/schools/teacher-invites/school-invite/resend',
    summary: "Mail a teacher's invitation again, with a new link",
    input: { teacherId: id, schoolId: id },
    output: done,
  }),
  setStatus: endpoint({
    method: 'POST',
    path: '/classroom-app/school/{id}/teacher/{teacherId}/request',
    summary:
      "Accept, decline or remove a teacher. A removed teacher's classes go to their successors, or else to the admin",
    input: {
      id,
      teacherId: id,
      status: z.enum(['Accepted', 'Declined', 'Removed']),
      successors: z.optional(z.array(z.object({ classroomId: id, teacherId: id })).check(z.maxLength(1000))),
    },
    output: z.object({ status: teacherStatus }),
  }),
  setAdmin: endpoint({
    method: 'POST',
    path: '/classroom-app/school/{id}/teacher/{teacherId}/admin',
    summary: 'Make a teacher an admin, or stop them being one. A school keeps at least one',
    input: { id, teacherId: id, isAdmin: z.boolean() },
    output: done,
  }),
  saveDepartment: endpoint({
    method: 'POST',
    path: '/classroom-app/school/{id}/departments',
    summary: 'Make or change a department. A teacher is in one, and its head can view all its classes',
    input: {
      id,
      departmentId: z.optional(id),
      name: line('Enter a name.'),
      headId: z.optional(z.nullable(id)),
      teacherIds: z.array(id).check(z.maxLength(1000)),
    },
    output: z.object({ id }),
  }),
  deleteDepartment: endpoint({
    method: 'DELETE',
    path: '/classroom-app/school/{id}/departments/{departmentId}',
    summary: 'Delete a department. Its teachers and classes stay',
    input: { id, departmentId: id },
    output: done,
  }),
  placeClass: endpoint({
    method: 'POST',
    path: '/classroom-app/school/{id}/classes/{classroomId}/department',
    summary: "Put a class in a department other than its owner's",
    input: { id, classroomId: id, departmentId: id },
    output: done,
  }),
};
