import type { ReactNode } from 'react';
import { coachingUrl, creditsUrl, familyUrl, pathwaysUrl, scholarshipsUrl } from '#shared/credits/urls.ts';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { PageTabs } from '../parts/page-tabs.tsx';

const sections = {
  [creditsUrl]: 'Credits',
  [coachingUrl]: 'Weekly plan',
  [pathwaysUrl]: 'Pathways',
  [scholarshipsUrl]: 'Scholarships',
  [familyUrl]: 'Parents',
};

/** The pages about where a student stands and is heading. */
export function myNceaFrame(current: keyof typeof sections, content: ReactNode): PageContent {
  const body = (
    <>
      <PageHeading title="My NCEA" />
      <PageTabs label="My NCEA" sections={sections} current={current} />
      {content}
    </>
  );
  return { title: sections[current], section: creditsUrl, body };
}
