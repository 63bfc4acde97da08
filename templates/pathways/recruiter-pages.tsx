import type { ReactNode } from 'react';
import type { Interest, RecruiterRequest, StudentList } from '#shared/pathways/recruiters-api.ts';
import type { Managed } from '#shared/pathways/scholarships-api.ts';
import { recruiterScholarshipsUrl, recruiterStudentsUrl, recruiterUrl } from '#shared/pathways/urls.ts';
import {
  recruiterDashboardWidget,
  recruiterRequestWidget,
  recruiterStudentsWidget,
  scholarshipManagerWidget,
} from '#shared/pathways/widgets.ts';
import type { PageContent } from '../layouts/document.tsx';
import { AddressReminder, type ReminderProps } from '../members/address-reminder.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Widget } from '../parts/widget.tsx';

export function requestPage(reminder: ReminderProps, request: RecruiterRequest | null): PageContent {
  const content = (
    <>
      <AddressReminder {...reminder} />
      <Widget of={recruiterRequestWidget} props={{ request }} />
    </>
  );
  return frame(
    recruiterUrl,
    'Recruit with Fernpath',
    'Our staff approve each recruiter for one institution.',
    content,
  );
}

export function noRecruitersPage(): PageContent {
  return frame(
    recruiterUrl,
    'This site has no recruiters',
    'It shares nothing about its students.',
    <p>
      <a href="/account">Switch to another role</a>
    </p>,
  );
}

export function interestPage(firstName: string, institution: string, interest: Interest): PageContent {
  const content = <Widget of={recruiterDashboardWidget} props={{ interest }} />;
  return {
    ...frame(recruiterUrl, `Kia ora, ${firstName}`, `You recruit for ${institution}.`, content),
    title: 'Home',
  };
}

export function studentsPage(institution: string, list: StudentList): PageContent {
  const lead = `Those who opted in to ${institution}. Each of them sees when you view or export their details.`;
  return frame(
    recruiterStudentsUrl,
    'Students',
    lead,
    <Widget of={recruiterStudentsWidget} props={{ list }} />,
  );
}

export function recruiterScholarshipsPage(managed: Managed): PageContent {
  const content = <Widget of={scholarshipManagerWidget} props={{ managed }} />;
  return frame(
    recruiterScholarshipsUrl,
    'Scholarships and entry scores',
    `What students see from ${managed.institution}.`,
    content,
  );
}

function frame(section: string, title: string, lead: string, content: ReactNode): PageContent {
  const body = (
    <>
      <PageHeading title={title} lead={lead} />
      {content}
    </>
  );
  return { title, section, body };
}
