import * as z from 'zod/mini';
import { classListPlan, columnRole, plannedStudent } from '#shared/classrooms/schemas.ts';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { email, id, line, moment, optionalLine, token } from '#shared/kit/fields.ts';
import { limits } from '#shared/kit/limits.ts';
import { domainList } from './domains.ts';

const listType = z.enum(['students', 'teachers']);
const seatCount = z.object({ total: z.int(), taken: z.int() });

const rollStudent = z.object({
  id,
  name: z.string(),
  email: z.nullable(z.string()),
  studentId: z.nullable(z.string()),
  year: z.nullable(z.int()),
  state: z.enum(['invited', 'requested', 'member']),
  hasSeat: z.boolean(),
  isManaged: z.boolean(),
});

const rollImport = z.object({
  id,
  fileName: z.string(),
  state: z.enum(['running', 'done', 'failed']),
  percentage: z.int(),
  failure: z.nullable(z.string()),
  createdAt: moment,
});

export const roll = z.object({
  /** The `{id}` for the licence calls: the current or next licence's, or the school's on a site with no timer. */
  licenceId: z.nullable(id),
  /** Null when there are none to count. */
  seats: z.nullable(seatCount),
  students: z.array(rollStudent),
  /** How many are in the school's classes, but not on its roll. */
  notOnRoll: z.int(),
  joinUrl: z.nullable(z.string()),
  studentDomains: z.array(z.string()),
  imports: z.array(rollImport),
  /** Lists that came with the request for this licence. */
  sentLists: z.array(listType),
});

const plannedPerson = z.extend(plannedStudent, {
  type: listType,
  outcome: z.enum(['new-account', 'existing-account', 'invitation', 'changed', 'unchanged']),
  getsSeat: z.boolean(),
  /** What a change replaces. */
  was: z.nullable(z.string()),
});

export const rollPlan = z.extend(
  z.pick(classListPlan, { problems: true, warnings: true, columns: true, ambiguity: true }),
  {
    people: z.array(plannedPerson),
    /** Those on the roll who are not on the list. */
    leavers: z.array(z.object({ id, name: z.string(), hasSeat: z.boolean() })),
    seats: z.nullable(z.object({ needed: z.int(), available: z.int() })),
    classes: z.array(
      z.object({ name: z.string(), isNew: z.boolean(), arrivals: z.int(), teachers: z.array(z.string()) }),
    ),
    /** Those in an imported class whom the file no longer has in it. */
    classLeavers: z.array(z.object({ key: z.string(), name: z.string(), classroomName: z.string() })),
    /** The schools in a OneRoster file, and the one that was read. */
    orgs: z.array(z.object({ id: z.string(), name: z.string(), isChosen: z.boolean() })),
  },
);

export const rollover = z.object({
  classes: z.int(),
  movingUp: z.int(),
  unknownYear: z.int(),
  leavers: z.array(z.object({ id, name: z.string() })),
  /** When the last was, if that is too recent for another. */
  doneAt: z.nullable(moment),
});

export const licenceOffer = z.object({ id, schoolName: z.string() });

export type ListType = z.output<typeof listType>;
export type RollStudent = z.output<typeof rollStudent>;
export type RollImport = z.output<typeof rollImport>;
export type Roll = z.output<typeof roll>;
export type PlannedPerson = z.output<typeof plannedPerson>;
export type RollPlan = z.output<typeof rollPlan>;
export type Rollover = z.output<typeof rollover>;
export type LicenceOffer = z.output<typeof licenceOffer>;

const upload = {
  id,
  file: z.file('Choose a list to upload.'),
  /** A OneRoster zip holds both, and ignores this. */
  type: listType,
  columns: z.optional(z.array(columnRole)),
  nameMatches: z.optional(z.array(z.object({ row: z.int(), isSame: z.boolean() }))),
  orgId: optionalLine(300),
  removeStudents: z.optional(z.array(id)),
  removeFromClasses: z.optional(z.array(z.string())),
};

const joined = z.object({ state: z.enum(['requested', 'member']), hasSeat: z.boolean() });

export type Joined = z.output<typeof joined>;

export const rollApi = {
  roll: endpoint({
    method: 'GET',
    path: '/classroom-app/school/{id}/students',
    summary: "The school's roll, with its seats and imports",
    input: { id },
    output: roll,
  }),
  check: endpoint({
    method: 'POST',
    path: '/classrooms/licences/{id}/list',
    summary: 'What a spreadsheet or OneRoster zip would do. Saves nothing',
    input: upload,
    output: rollPlan,
  }),
  submit: endpoint({
    method: 'POST',
    path: '/classrooms/licences/{id}/submission',
    summary: 'Import it, as a job. Only the leavers that are named are removed',
    input: upload,
    output: rollImport,
  }),
  progress: endpoint({
    method: 'GET',
    path: '/classroom-app/school/{id}/imports/{importId}',
    summary: 'How far an import has got',
    input: { id, importId: id },
    output: rollImport,
  }),
  report: endpoint({
    method: 'GET',
    path: '/classroom-app/school/{id}/imports/{importId}/report',
    summary: 'What an import did with each row, as CSV',
    input: { id, importId: id },
    output: z.file(),
  }),
  sentList: endpoint({
    method: 'GET',
    path: '/classrooms/licences/{id}/sent-list',
    summary: "A list that came with the licence's request, as CSV",
    input: { id, type: listType },
    output: z.file(),
  }),
  addOne: endpoint({
    method: 'POST',
    path: '/classrooms/licences/{id}/individual',
    summary: 'Add one student, or invite one teacher',
    input: {
      id,
      type: z._default(listType, 'students'),
      firstName: line('Enter a first name.'),
      lastName: line('Enter a last name.'),
      email: z.optional(z.union([z.literal(''), email], 'Enter an email address, or leave it blank.')),
      studentId: optionalLine(limits.studentIdLength),
    },
    output: plannedPerson,
  }),
  addFromClasses: endpoint({
    method: 'POST',
    path: '/classrooms/licences/{id}/from-classes',
    summary: "Add those in the school's classes who are not on its roll",
    input: { id },
    output: z.object({ added: z.int() }),
  }),
  resendToTeacher: endpoint({
    method: 'POST',
    path: '/school-license/{id}/resend-teacher-invite/{inviteId}',
    summary: "Mail a teacher's invitation again, with a new link",
    input: { id, inviteId: id },
    output: done,
  }),
  resendToStudent: endpoint({
    method: 'POST',
    path: '/school-license/{id}/resend-student-invite/{inviteId}',
    summary: "Mail a student's invitation again, with a new link",
    input: { id, inviteId: id },
    output: done,
  }),
  change: endpoint({
    method: 'POST',
    path: '/classroom-app/school/{id}/students',
    summary: 'Give or free seats, approve requests, or take students off the roll. Their work is kept',
    input: {
      id,
      action: z.enum(['give-seat', 'free-seat', 'approve', 'remove']),
      studentIds: z.array(id).check(z.minLength(1, 'Choose a student.'), z.maxLength(limits.listRows)),
    },
    output: done,
  }),
  newSlip: endpoint({
    method: 'POST',
    path: '/classroom-app/school/{id}/students/{studentId}/reset-password',
    summary: "End a managed account's password, and issue a new sign-in slip",
    input: { id, studentId: id },
    output: done,
  }),
  setLink: endpoint({
    method: 'POST',
    path: '/classroom-app/school/{id}/join-link',
    summary: "Open, replace or close the school's link, and set the domains that need no approval",
    input: { id, link: z.optional(z.enum(['new', 'closed'])), domains: z.optional(domainList) },
    output: done,
  }),
  previewRollover: endpoint({
    method: 'GET',
    path: '/classroom-app/school/{id}/rollover',
    summary: 'What starting a new year would do',
    input: { id },
    output: rollover,
  }),
  rollOver: endpoint({
    method: 'POST',
    path: '/classroom-app/school/{id}/rollover',
    summary: 'Archive every class, move students up, and take the named Year 13s off the roll',
    input: { id, leaverIds: z.optional(z.array(id)) },
    output: done,
  }),
  join: endpoint({
    method: 'POST',
    path: '/school-license/join',
    summary: 'Join a school by its link, or ask to',
    input: { link: token },
    output: joined,
  }),
  answerOffer: endpoint({
    method: 'POST',
    path: '/school-license/offers/{id}',
    summary: "Accept or decline a school's invitation, with its seat and classes",
    input: { id, accept: z.boolean(), token: z.optional(token) },
    output: z.nullable(joined),
  }),
};
