import type { PropsOf } from '#shared/kit/widget.ts';
import type { Managed } from '#shared/pathways/scholarships-api.ts';
import { staffRecruitersUrl, staffScholarshipsUrl } from '#shared/pathways/urls.ts';
import { recruiterApprovalsWidget, scholarshipManagerWidget } from '#shared/pathways/widgets.ts';
import type { PageContent } from '../layouts/document.tsx';
import { Widget } from '../parts/widget.tsx';
import { staffFrame } from '../staff/staff-frame.tsx';

export function staffRecruitersPage(
  approvals: PropsOf<typeof recruiterApprovalsWidget>['approvals'] | null,
): PageContent {
  return staffFrame(
    staffRecruitersUrl,
    approvals ? (
      <Widget of={recruiterApprovalsWidget} props={{ approvals }} />
    ) : (
      <p className="notice" data-tone="info">
        This site has no recruiters, because it runs with <code>PAYWALL=off</code>.
      </p>
    ),
  );
}

export function staffScholarshipsPage(managed: Managed): PageContent {
  return staffFrame(staffScholarshipsUrl, <Widget of={scholarshipManagerWidget} props={{ managed }} />);
}
