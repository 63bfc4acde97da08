export const staffMembersUrl = '/staff/members';
export const staffMetricsUrl = '/staff/metrics';
export const staffJobsUrl = '/staff/jobs';
export const privacyUrl = '/privacy';

export function staffMemberUrl(id: number): string {
  return `${staffMembersUrl}/${id}`;
}
