import * as z from 'zod/mini';
import { id, moment } from '#shared/kit/fields.ts';
import { columnRoles } from './class-list.ts';

export const accessType = z.enum(['owner', 'editor', 'viewer']);

export const classroom = z.object({
  Id: id,
  classroomName: z.string(),
  subjectAreaId: z.nullable(id),
  subjectAreaName: z.nullable(z.string()),
  joinCode: z.string(),
  isJoinOpen: z.boolean(),
  acceptsAutomatically: z.boolean(),
  allowsTutor: z.boolean(),
  /** Whether the site has a model for the tutor to use. */
  hasAiTutor: z.boolean(),
  isArchived: z.boolean(),
  accessType,
  /** When this teacher's access ends, for a reliever. */
  accessEndsAt: z.nullable(moment),
  studentCount: z.int(),
  requestCount: z.int(),
  /** Colleagues waiting for access. Only an owner is told. */
  accessRequestCount: z.int(),
  /** The standard that insights open on. */
  activeStandardId: z.nullable(id),
  standardsInfo: z.array(
    z.object({
      ID: id,
      label: z.string(),
      title: z.string(),
      number: z.string(),
      hasLessons: z.boolean(),
      isInInsights: z.boolean(),
    }),
  ),
});

export const dashboardInfo = z.object({
  classrooms: z.array(
    z.extend(classroom, {
      notStartedCount: z.int(),
      /** Assessment scripts that are handed in and not yet released. */
      markingCount: z.int(),
      hasNotifications: z.boolean(),
      nextTask: z.nullable(z.object({ title: z.string(), dueAt: moment, done: z.int(), assigned: z.int() })),
    }),
  ),
  removed: z.array(z.object({ Id: id, classroomName: z.string(), restorableUntil: moment })),
  haveSeenMCAT: z.boolean(),
});

const person = z.object({ id, firstName: z.string(), surname: z.string() });

/** `movingFrom` names the class of a colleague who asked to move the student here. */
export const requestedStudent = z.extend(person, { movingFrom: z.nullable(z.string()) });

export const student = z.extend(person, {
  email: z.nullable(z.string()),
  studentId: z.nullable(z.string()),
  invoiceStatus: z.enum(['licence', 'seat', 'own-plan', 'free']),
  account: z.enum(['own', 'managed', 'slip-waiting']),
  /** Given only to the teachers who may issue this student's sign-in slip, or could until the account was claimed. */
  username: z.nullable(z.string()),
});

export const invitation = z.object({
  id,
  firstName: z.string(),
  surname: z.string(),
  email: z.nullable(z.string()),
  sentAt: moment,
});

export const studentGroup = z.object({ id, name: z.string(), studentIds: z.array(id) });

export const offeredStandard = z.object({
  id,
  label: z.string(),
  title: z.string(),
  hasLessons: z.boolean(),
});

export const subjectArea = z.object({
  id,
  name: z.string(),
  standards: z.array(offeredStandard),
});

export const classTemplate = z.object({ name: z.string(), subjectAreaId: id, standards: z.array(id) });

export const schoolClass = z.object({ id, classroomName: z.string(), teacherName: z.string() });

export const columnRole = z.enum(columnRoles);

const rowNote = z.object({ row: z.int(), message: z.string() });

export const plannedStudent = z.object({
  row: z.int(),
  firstName: z.string(),
  surname: z.string(),
  email: z.nullable(z.string()),
  studentId: z.nullable(z.string()),
  outcome: z.enum(['new-account', 'existing-account', 'invitation', 'already-invited', 'already-there']),
  /** Someone with the same name, whom the teacher confirms as this student or not. */
  nameMatch: z.nullable(
    z.object({
      classroomName: z.string(),
      studentId: z.nullable(z.string()),
      email: z.nullable(z.string()),
      isSame: z.boolean(),
    }),
  ),
});

export const classListPlan = z.object({
  students: z.array(plannedStudent),
  /** Those in the class who are not on the list. */
  leavers: z.array(z.extend(person, { studentId: z.nullable(z.string()) })),
  problems: z.array(rowNote),
  warnings: z.array(rowNote),
  columns: z.array(
    z.object({ heading: z.nullable(z.string()), samples: z.array(z.string()), role: columnRole }),
  ),
  ambiguity: z.nullable(z.string()),
});

export const arrivalNotes = {
  unsentEmails: z.int(),
  /** How many of those added have no seat or plan, and so are on the daily free time. */
  withoutSeat: z.int(),
};

export const classListResult = z.extend(classListPlan, { ...arrivalNotes, removed: z.int() });

export const studentClass = z.object({
  id,
  classroomName: z.string(),
  teacherName: z.string(),
  status: z.enum(['member', 'requested', 'finished']),
});

export const declinedRequest = z.pick(studentClass, { id: true, classroomName: true });

export const receivedInvitation = z.object({ id, classroomName: z.string(), teacherName: z.string() });

export type AccessType = z.output<typeof accessType>;
export type Classroom = z.output<typeof classroom>;
export type DashboardInfo = z.output<typeof dashboardInfo>;
export type RequestedStudent = z.output<typeof requestedStudent>;
export type Student = z.output<typeof student>;
export type Invitation = z.output<typeof invitation>;
export type StudentGroup = z.output<typeof studentGroup>;
export type OfferedStandard = z.output<typeof offeredStandard>;
export type ClassTemplate = z.output<typeof classTemplate>;
export type SchoolClass = z.output<typeof schoolClass>;
export type SubjectArea = z.output<typeof subjectArea>;
export type PlannedStudent = z.output<typeof plannedStudent>;
export type ClassListPlan = z.output<typeof classListPlan>;
export type ClassListResult = z.output<typeof classListResult>;
export type StudentClass = z.output<typeof studentClass>;
export type DeclinedRequest = z.output<typeof declinedRequest>;
export type ReceivedInvitation = z.output<typeof receivedInvitation>;
