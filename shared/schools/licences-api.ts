import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { email, id, line, localDate, moment, optionalLine } from '#shared/kit/fields.ts';
import { recaptchaToken } from '#shared/kit/recaptcha.ts';
import { chosenSchool, schoolFields } from '#shared/members/schools.ts';
import { domainList } from './domains.ts';

export const licence = z.object({
  id,
  seats: z.int(),
  /** Auckland dates, like 2027-01-31. */
  firstDay: z.string(),
  lastDay: z.string(),
  state: z.enum(['future', 'current', 'expired']),
  purchaseOrder: z.nullable(z.string()),
  invoicedCents: z.int(),
});

export const schoolLicences = z.object({ licences: z.array(licence), isRenewalAsked: z.boolean() });

const licenceRequest = z.object({
  id,
  kind: z.enum(['pilot', 'classes', 'plans', 'lists', 'renewal']),
  name: z.string(),
  email: z.string(),
  school: z.nullable(chosenSchool),
  seats: z.nullable(z.int()),
  message: z.string(),
  listed: z.object({ students: z.int(), teachers: z.int() }),
  createdAt: moment,
});

const staffSchool = z.object({
  id,
  name: z.string(),
  staffDomains: z.array(z.string()),
  admins: z.array(z.object({ email: z.nullable(z.string()), isInvited: z.boolean() })),
  licences: z.array(licence),
});

export const schoolsForStaff = z.object({ requests: z.array(licenceRequest), schools: z.array(staffSchool) });

export type Licence = z.output<typeof licence>;
export type SchoolLicences = z.output<typeof schoolLicences>;
export type LicenceRequest = z.output<typeof licenceRequest>;
export type StaffSchool = z.output<typeof staffSchool>;
export type SchoolsForStaff = z.output<typeof schoolsForStaff>;

const seatAdvice = 'Enter from 1 to 10,000.';
const seats = z.int(seatAdvice).check(z.minimum(1, seatAdvice), z.maximum(10_000, seatAdvice));
const message = z.optional(z.string().check(z.maxLength(4000)));
const purchaseOrder = optionalLine(40);
const adminEmail = z.optional(z.union([z.literal(''), email], 'Enter an email address, or leave it blank.'));

const sender = {
  firstName: line('Enter your first name.'),
  surname: line('Enter your last name.'),
  email,
  schoolId: z.optional(z.nullable(id)),
  schoolName: optionalLine(),
  seats: z.optional(seats),
  message,
  recaptchaToken,
};

export const licencesApi = {
  registerInterest: endpoint({
    method: 'POST',
    path: '/classrooms/interest',
    summary: 'Ask about a pilot for a school, or about plans for some classes',
    input: { ...sender, kind: z._default(z.enum(['pilot', 'classes']), 'classes') },
    output: done,
  }),
  sendLists: endpoint({
    method: 'POST',
    path: '/classrooms/school-list-upload',
    summary: 'Ask with lists of students and teachers. Only their names, emails and ids are kept',
    input: { ...sender, students: z.optional(z.file()), teachers: z.optional(z.file()) },
    output: done,
  }),
  askAboutPlans: endpoint({
    method: 'POST',
    path: '/teacher-subscription-interest/save-user-details',
    summary: "Ask staff to get in touch, with the details in the teacher's account",
    input: {},
    output: done,
  }),
  ofSchool: endpoint({
    method: 'GET',
    path: '/classroom-app/school/{id}/licences',
    summary: "A school's licences, latest first",
    input: { id },
    output: schoolLicences,
  }),
  askToRenew: endpoint({
    method: 'POST',
    path: '/classroom-app/school/{id}/licences/renewal',
    summary: 'Ask staff for a licence, a renewal or more seats',
    input: { id, seats, purchaseOrder, message },
    output: done,
  }),
  invoice: endpoint({
    method: 'GET',
    path: '/classrooms/licences/{id}/invoice',
    summary: "A licence's GST invoice as a PDF, for its school's admins and for staff",
    input: { id },
    output: z.file(),
  }),
  forStaff: endpoint({
    method: 'GET',
    path: '/staff/schools',
    summary: 'Open requests, and the schools that have an admin, a domain or a licence',
    input: {},
    output: schoolsForStaff,
  }),
  setUpSchool: endpoint({
    method: 'POST',
    path: '/staff/schools',
    summary:
      "Record a school's staff-only email domains, or appoint an admin. A name that is not listed adds the school",
    input: { ...schoolFields, staffDomains: z.optional(domainList), adminEmail },
    output: z.object({ id }),
  }),
  issue: endpoint({
    method: 'POST',
    path: '/staff/licences',
    summary: "Issue a licence, perhaps for a request. It cannot overlap another of the school's",
    input: {
      ...schoolFields,
      requestId: z.optional(id),
      seats,
      firstDay: localDate,
      lastDay: localDate,
      /** In dollars, with GST. 0 has no invoice. */
      price: line('Enter a price, or 0.', 20),
      purchaseOrder,
      adminEmail,
    },
    output: z.object({ id, schoolId: id }),
  }),
  amend: endpoint({
    method: 'POST',
    path: '/staff/licences/{id}',
    summary: "Change a licence's seats, last day or purchase order. What was invoiced stays",
    input: { id, seats, lastDay: localDate, purchaseOrder },
    output: done,
  }),
  closeRequest: endpoint({
    method: 'POST',
    path: '/staff/licence-requests/{id}/close',
    summary: 'Close a request without a licence, and delete its lists',
    input: { id },
    output: done,
  }),
};
