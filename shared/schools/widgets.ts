import * as z from 'zod/mini';
import { id } from '#shared/kit/fields.ts';
import { widget } from '#shared/kit/widget.ts';
import { chosenSchool } from '#shared/members/schools.ts';
import { schoolOverview } from './api.ts';
import { schoolLicences, schoolsForStaff } from './licences-api.ts';
import { licenceOffer, roll } from './roll-api.ts';
import { schoolInvitation, standing, waitingTeacher } from './verification-api.ts';

const sender = z.object({
  firstName: z.string(),
  surname: z.string(),
  email: z.string(),
  school: z.nullable(chosenSchool),
});

const administered = z.extend(schoolLicences, {
  seats: roll.shape.seats,
  teacherRequests: z.int(),
  studentRequests: z.int(),
});

export type Administered = z.output<typeof administered>;
export type Sender = z.output<typeof sender>;

export const verificationWidget = widget('teacher-account-verification', { standing });
export const schoolInvitationsWidget = widget('school-invitations', {
  invitations: z.array(schoolInvitation),
  token: z.optional(z.string()),
});

export const schoolStatsWidget = widget('admin-school-stats', {
  schoolId: id,
  tab: z.enum(['overview', 'teachers', 'departments', 'licence']),
  overview: z.optional(schoolOverview),
  /** Only an admin gets these. */
  administered: z.optional(administered),
});

export const licenceUploadWidget = widget('student-license-upload', { schoolId: id, roll });

export const joinSchoolWidget = widget('student-join-school-license', {
  offer: z.optional(licenceOffer),
  token: z.optional(z.string()),
  link: z.optional(
    z.object({
      token: z.string(),
      schoolName: z.string(),
      domains: z.array(z.string()),
      isOnDomain: z.boolean(),
    }),
  ),
});

export const pilotFormWidget = widget('pilot-interest-form', { sender });
export const interestFormWidget = widget('classroom-interest-form', { sender, isTeacher: z.boolean() });
export const teacherVerifyWidget = widget('teacher-verify', { queue: z.array(waitingTeacher) });
export const staffSchoolsWidget = widget('staff-schools', { first: schoolsForStaff });
