import { mergingWidget } from '#shared/account/merging-api.ts';
import { schoolUrl } from '#shared/schools/urls.ts';
import type { MemberCard } from '#shared/staff/api.ts';
import { staffMembersUrl } from '#shared/staff/urls.ts';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Widget } from '../parts/widget.tsx';

export function mergePage({
  isStaff,
  kept,
}: {
  isStaff: boolean;
  kept: MemberCard | undefined;
}): PageContent {
  const title = 'Merge two accounts';
  const lead = isStaff
    ? 'For one person who has ended up with two. Check that they hold both.'
    : 'For a student who has ended up with two of the accounts that your school manages.';
  const body = (
    <>
      <PageHeading title={title} lead={lead} />
      <Widget of={mergingWidget} props={{ kept }} />
    </>
  );
  const from = isStaff
    ? { label: 'Members', url: staffMembersUrl }
    : { label: 'School', url: schoolUrl('students') };
  const breadcrumbs = [
    { id: 'from', ...from },
    { id: 'merge', label: title },
  ];
  return { title, section: isStaff ? '/staff' : schoolUrl(), breadcrumbs, body };
}
