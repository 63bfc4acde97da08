import type { ReactNode } from 'react';
import type { PropsOf } from '#shared/kit/widget.ts';
import { type SchoolTab, schoolUrl } from '#shared/schools/urls.ts';
import { licenceUploadWidget, schoolStatsWidget } from '#shared/schools/widgets.ts';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { PageTabs } from '../parts/page-tabs.tsx';
import { Widget } from '../parts/widget.tsx';

interface Frame {
  schoolName: string;
  tabs: SchoolTab[];
  tab: SchoolTab;
}

const tabNames: Record<SchoolTab, string> = {
  overview: 'Overview',
  teachers: 'Teachers',
  departments: 'Departments',
  students: 'Students',
  licence: 'Licence',
};

export function tabsFor(isAdmin: boolean, hasPaywall: boolean): SchoolTab[] {
  if (!isAdmin) return ['departments'];
  return ['overview', 'teachers', 'departments', 'students', ...(hasPaywall ? (['licence'] as const) : [])];
}

export function schoolPage(frame: Frame, props: PropsOf<typeof schoolStatsWidget>): PageContent {
  return framed(frame, <Widget of={schoolStatsWidget} props={props} />);
}

export function rollPage(frame: Frame, props: PropsOf<typeof licenceUploadWidget>): PageContent {
  return framed(frame, <Widget of={licenceUploadWidget} props={props} />);
}

function framed({ schoolName, tabs, tab }: Frame, content: ReactNode): PageContent {
  const sections = Object.fromEntries(tabs.map((name) => [schoolUrl(name), tabNames[name]]));
  const isHead = tabs.length === 1;
  const body = (
    <>
      <PageHeading
        title={schoolName}
        lead={isHead && 'As a head of department, you can view its classes and check their marking.'}
      />
      {!isHead && <PageTabs label="School" sections={sections} current={schoolUrl(tab)} />}
      {content}
    </>
  );
  return { title: `${tabNames[tab]}, ${schoolName}`, section: schoolUrl(), body };
}
