import type { ReactNode } from 'react';
import { billingUrl } from '#shared/billing/urls.ts';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { PageTabs } from '../parts/page-tabs.tsx';

const sections = {
  '/account': 'Your details',
  [billingUrl]: 'Plan and payments',
  '/account/sign-in': 'Signing in',
  '/account/data': 'Your data',
};

export function accountFrame(current: keyof typeof sections, content: ReactNode): PageContent {
  const body = (
    <>
      <PageHeading title="Your account" />
      <PageTabs label="Account" sections={sections} current={current} paywalled={[billingUrl]} />
      {content}
    </>
  );
  return { title: sections[current], layout: 'reading', body };
}
