import type { ReactNode } from 'react';
import { standardLabel } from '#shared/curriculum/outline.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import type { Editing } from '#shared/studio/editing-api.ts';
import type { Fix } from '#shared/studio/fixes-api.ts';
import { fixesUrl, restoreUrl, studioUrl } from '#shared/studio/urls.ts';
import {
  contentCreationWidget,
  courseContentWidget,
  editorWarningWidget,
  fixesWidget,
  restoreWidget,
} from '#shared/studio/widgets.ts';
import { draftingUrl } from '#shared/tutor/api.ts';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { PageTabs } from '../parts/page-tabs.tsx';
import { Widget } from '../parts/widget.tsx';

export interface StudioTabs {
  isStaff: boolean;
  openReports: number;
}

export function studioPage(
  tabs: StudioTabs,
  home: PropsOf<typeof contentCreationWidget>['home'],
): PageContent {
  return studioFrame(tabs, studioUrl, 'Studio', <Widget of={contentCreationWidget} props={{ home }} />);
}

export function fixesPage(tabs: StudioTabs, fixes: Fix[]): PageContent {
  return studioFrame(tabs, fixesUrl, 'Fixes', <Widget of={fixesWidget} props={{ fixes }} />);
}

export function restorePage(tabs: StudioTabs): PageContent {
  return studioFrame(tabs, restoreUrl, 'Restore an archive', <Widget of={restoreWidget} props={{}} />);
}

export function treePage(props: PropsOf<typeof courseContentWidget>, editing: Editing): PageContent {
  const title = standardLabel(props.tree);
  return {
    title,
    section: studioUrl,
    breadcrumbs: [
      { id: 'studio', label: 'Studio', url: studioUrl },
      { id: 'standard', label: title },
    ],
    body: (
      <>
        {editing.students > 0 && <Widget of={editorWarningWidget} props={{ editing }} />}
        <Widget of={courseContentWidget} props={props} />
      </>
    ),
  };
}

export function studioFrame(
  { isStaff, openReports }: StudioTabs,
  current: string,
  title: string,
  content: ReactNode,
): PageContent {
  const sections = {
    [studioUrl]: isStaff ? 'Standards and topics' : 'Topics',
    [fixesUrl]: openReports > 0 ? `Fixes (${openReports})` : 'Fixes',
    [draftingUrl]: 'Draft with AI',
    ...(isStaff && { [restoreUrl]: 'Restore an archive' }),
  };
  const body = (
    <>
      <PageHeading title="Studio" lead="Write lessons and questions, or bring them in from elsewhere." />
      <PageTabs label="Studio" sections={sections} current={current} />
      {content}
    </>
  );
  return { title, section: studioUrl, body };
}
