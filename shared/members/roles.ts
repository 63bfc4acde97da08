import * as z from 'zod/mini';
import { recruiterUrl } from '#shared/pathways/urls.ts';

export const role = z.enum(['NCEAStudent', 'Teacher', 'Recruiter', 'Parent']);

export type Role = z.output<typeof role>;

export const roleNames: Record<Role, string> = {
  NCEAStudent: 'Student',
  Teacher: 'Teacher',
  Recruiter: 'Recruiter',
  Parent: 'Parent',
};

export function homeUrl({ primaryRole, isStaff }: { primaryRole: Role; isStaff?: boolean }): string {
  if (isStaff && primaryRole === 'Teacher') return '/staff';
  if (primaryRole === 'Recruiter') return recruiterUrl;
  return primaryRole === 'Teacher' ? '/classrooms' : '/dashboard';
}
