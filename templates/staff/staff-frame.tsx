import type { ReactNode } from 'react';
import { staffPlansUrl } from '#shared/billing/urls.ts';
import { staffRecruitersUrl, staffScholarshipsUrl } from '#shared/pathways/urls.ts';
import { staffSchoolsUrl, staffTeachersUrl } from '#shared/schools/urls.ts';
import { staffJobsUrl, staffMembersUrl, staffMetricsUrl } from '#shared/staff/urls.ts';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { PageTabs } from '../parts/page-tabs.tsx';

const sections = {
  '/staff': 'Support',
  [staffMembersUrl]: 'Members',
  [staffMetricsUrl]: 'Metrics',
  [staffTeachersUrl]: 'Teachers to verify',
  [staffSchoolsUrl]: 'Schools and licences',
  [staffPlansUrl]: 'Plans and codes',
  [staffRecruitersUrl]: 'Recruiters',
  [staffScholarshipsUrl]: 'Scholarships',
  [staffJobsUrl]: 'Jobs and mail',
};

export function staffFrame(current: keyof typeof sections, content: ReactNode): PageContent {
  const body = (
    <>
      <PageHeading title="Staff" />
      <PageTabs
        label="Staff"
        sections={sections}
        current={current}
        paywalled={[staffPlansUrl, staffRecruitersUrl]}
      />
      {content}
    </>
  );
  return { title: sections[current], section: '/staff', body };
}
