import * as z from 'zod/mini';
import { widget } from '#shared/kit/widget.ts';
import { pathway, sharing } from './api.ts';
import { approvals, interest, recruiterRequest, studentList } from './recruiters-api.ts';
import { managed, offeredScholarship } from './scholarships-api.ts';
import { studyArea } from './study-areas.ts';

/** `sharing` is null on a site without recruiters. */
export const pathwaysWidget = widget('pathways-onboarding', { pathway, sharing: z.nullable(sharing) });
export const pathwayDemoWidget = widget('student-pathway-demo', {});
export const scholarshipListWidget = widget('scholarship-list', {
  scholarships: z.array(offeredScholarship),
  area: z.nullable(studyArea),
});
export const scholarshipManagerWidget = widget('scholarship-manager', { managed });
export const recruiterRequestWidget = widget('recruiter-request', { request: z.nullable(recruiterRequest) });
export const recruiterDashboardWidget = widget('recruiter-data-dashboard', { interest });
export const recruiterStudentsWidget = widget('recruiter-student-list', { list: studentList });
export const recruiterApprovalsWidget = widget('recruiter-approvals', { approvals });
