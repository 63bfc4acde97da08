import { withQuery } from '#shared/kit/urls.ts';

export type SchoolTab = 'overview' | 'teachers' | 'departments' | 'students' | 'licence';

export const verificationUrl = '/school/verification';
export const schoolSlipsUrl = '/school/slips';
export const pilotUrl = '/for-schools';
export const interestUrl = '/for-classes';
export const staffTeachersUrl = '/staff/teachers';
export const staffSchoolsUrl = '/staff/schools';

export function schoolUrl(tab?: SchoolTab): string {
  return withQuery('/school', { tab });
}

export function teacherInvitationUrl(token?: string): string {
  return withQuery('/school/invitation', { token });
}

/** `invitation` is one student's own token, and `link` the school's. */
export function joinSchoolUrl(given: { invitation?: string; link?: string } = {}): string {
  return withQuery('/join-school', given);
}
