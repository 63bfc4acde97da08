import { addressesOf, staffMember, student } from '#server/domains/members/index.ts';
import { type Page, page } from '#server/platform/http/page.ts';
import { anyone } from '#server/platform/http/policy.ts';
import { queryText } from '#server/platform/http/visit.ts';
import { pathwaysUrl, scholarshipsUrl } from '#shared/credits/urls.ts';
import { studyArea } from '#shared/pathways/study-areas.ts';
import {
  pathwayDemoUrl,
  recruiterScholarshipsUrl,
  recruiterStudentsUrl,
  recruiterUrl,
  staffRecruitersUrl,
  staffScholarshipsUrl,
} from '#shared/pathways/urls.ts';
import {
  interestPage,
  noRecruitersPage,
  recruiterScholarshipsPage,
  requestPage,
  studentsPage,
} from '#templates/pathways/recruiter-pages.tsx';
import { staffRecruitersPage, staffScholarshipsPage } from '#templates/pathways/staff-pages.tsx';
import { pathwayDemoPage, pathwaysPage, scholarshipsPage } from '#templates/pathways/student-pages.tsx';
import { institutionNames } from './institutions.ts';
import { managedBy } from './managing.ts';
import { approvedRecruiter, hasRecruiters, recruiter, staffManager } from './policies.ts';
import { pathwayOf } from './profile.ts';
import { recruiterRequests } from './recruiting/approval.ts';
import { interestCounts } from './recruiting/interest.ts';
import { sharingOf } from './recruiting/sharing.ts';
import { listStudents } from './recruiting/students.ts';
import { scholarshipsFor } from './scholarships.ts';

export const pages: Page[] = [
  page(pathwayDemoUrl, anyone, ({ member }) => pathwayDemoPage(member !== null)),
  page(pathwaysUrl, student, async ({ member }) =>
    pathwaysPage({
      pathway: await pathwayOf(member.id),
      sharing: hasRecruiters() ? await sharingOf(member.id) : null,
    }),
  ),
  page(scholarshipsUrl, student, async ({ member }, visit) =>
    scholarshipsPage({
      scholarships: await scholarshipsFor(member.id),
      area: studyArea.safeParse(queryText(visit, 'area')).data ?? null,
    }),
  ),

  page(recruiterUrl, recruiter, async ({ member }) => {
    if (!hasRecruiters()) return noRecruitersPage();
    const [request = null] = await recruiterRequests(member.id);
    return request?.status === 'Accepted'
      ? interestPage(member.firstName, request.institution, await interestCounts())
      : requestPage({ member, addresses: await addressesOf(member.id) }, request);
  }),
  page(recruiterStudentsUrl, approvedRecruiter, async (granted) =>
    studentsPage(granted.institution.name, await listStudents(granted, {})),
  ),
  page(recruiterScholarshipsUrl, approvedRecruiter, async (granted) =>
    recruiterScholarshipsPage(await managedBy(granted)),
  ),

  page(staffRecruitersUrl, staffMember, async () =>
    staffRecruitersPage(
      hasRecruiters()
        ? { requests: await recruiterRequests(), institutions: await institutionNames() }
        : null,
    ),
  ),
  page(staffScholarshipsUrl, staffManager, async (granted) =>
    staffScholarshipsPage(await managedBy(granted)),
  ),
];
