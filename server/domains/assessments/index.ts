import type { Domain } from '#server/platform/domain.ts';
import { fileJobs, filePages, fileRoutes } from './files/index.ts';
import { memberData } from './member-data.ts';
import { securityJobs, securityMemberData, securityPages, securityRoutes } from './security/index.ts';

export const assessments: Domain = {
  name: 'assessments',
  routes: [...fileRoutes, ...securityRoutes],
  pages: [...filePages, ...securityPages],
  jobs: [...fileJobs, ...securityJobs],
  memberData: [...memberData, ...securityMemberData],
};
