import { bannerFor } from '#server/domains/staff/index.ts';
import { queryText, type Visit } from '#server/platform/http/visit.ts';
import { settings } from '#server/platform/settings.ts';
import { type MenuInfo, visitorMenu } from '#shared/account/api.ts';
import { assessmentsUrl } from '#shared/assessments/urls.ts';
import { billingUrl, pricingUrl } from '#shared/billing/urls.ts';
import { createClassUrl } from '#shared/classrooms/urls.ts';
import { creditsUrl } from '#shared/credits/urls.ts';
import { unique } from '#shared/kit/lists.ts';
import { localPath, withQuery } from '#shared/kit/urls.ts';
import { practiceTestsUrl } from '#shared/learning/urls.ts';
import type { Role } from '#shared/members/roles.ts';
import { recruiterScholarshipsUrl, recruiterStudentsUrl, recruiterUrl } from '#shared/pathways/urls.ts';
import { schoolUrl } from '#shared/schools/urls.ts';
import { studioUrl } from '#shared/studio/urls.ts';

const home = { label: 'Home', url: '/dashboard' };
const subjects = { label: 'Subjects', url: '/subjects' };
const plans = { label: 'Plans', url: pricingUrl() };
const studio = { label: 'Studio', url: studioUrl };
const staffLink = { label: 'Staff', url: '/staff' };

const linksByRole: Record<Role, MenuInfo['links']> = {
  NCEAStudent: [
    home,
    subjects,
    { label: 'Practice tests', url: practiceTestsUrl },
    { label: 'Classes', url: '/classes' },
    { label: 'My NCEA', url: creditsUrl },
  ],
  Teacher: [
    { label: 'Classes', url: '/classrooms' },
    { label: 'Assessments', url: assessmentsUrl },
    subjects,
    studio,
    { label: 'School', url: schoolUrl() },
  ],
  Recruiter: [
    { label: 'Home', url: recruiterUrl },
    { label: 'Students', url: recruiterStudentsUrl },
    { label: 'Scholarships', url: recruiterScholarshipsUrl },
  ],
  Parent: [home, subjects, { label: 'Payments', url: billingUrl }],
};

function linksFor(role: Role): MenuInfo['links'] {
  if (settings().PAYWALL === 'on') return linksByRole[role];
  return role === 'Recruiter' ? [home] : linksByRole[role].filter(({ url }) => url !== billingUrl);
}

/** Registering keeps where they were going, which may be an invitation. */
function menuForVisitor(visit: Visit): MenuInfo {
  const links = [subjects, ...(settings().PAYWALL === 'on' ? [plans] : [])];
  const url = withQuery('/register', { next: localPath(queryText(visit, 'next')) });
  return { ...visitorMenu, links, actionButton: { label: 'Register', url } };
}

export function menuFor(visit: Visit): MenuInfo {
  const { member, cookies } = visit;
  const bannerData = bannerFor(cookies);
  if (!member) return { ...menuForVisitor(visit), bannerData };
  const { firstName, lastName, primaryRole, isStaff, unreadNotifications = 0 } = member;
  return {
    member: true,
    name: `${firstName} ${lastName}`,
    initials: [firstName, lastName].map(([initial = '']) => initial.toUpperCase()).join(''),
    links: unique([...linksFor(primaryRole), ...(isStaff ? [studio, staffLink] : [])]),
    actionButton: primaryRole === 'Teacher' ? { label: 'New class', url: createClassUrl } : null,
    ctaButton: null,
    bannerData,
    unreadNotifications,
  };
}
