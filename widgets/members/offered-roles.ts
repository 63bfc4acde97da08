import type { Role } from '#shared/members/roles.ts';
import { pageConfiguration } from '../runtime/page-configuration.ts';

export function isOffered(role: Role): boolean {
  return role !== 'Recruiter' || pageConfiguration().hasPaywall;
}
