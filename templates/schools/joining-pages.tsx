import type { ReactNode } from 'react';
import type { PropsOf } from '#shared/kit/widget.ts';
import { schoolUrl } from '#shared/schools/urls.ts';
import type { Standing } from '#shared/schools/verification-api.ts';
import { joinSchoolWidget, schoolInvitationsWidget, verificationWidget } from '#shared/schools/widgets.ts';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Widget } from '../parts/widget.tsx';

export function verificationPage(standing: Standing): PageContent {
  const { invitations } = standing;
  const body = (
    <>
      <PageHeading title="Your school" />
      {invitations.length > 0 && <Widget of={schoolInvitationsWidget} props={{ invitations }} />}
      <Widget of={verificationWidget} props={{ standing }} />
    </>
  );
  return { title: 'Your school', section: schoolUrl(), body };
}

export function invitationsPage(props: PropsOf<typeof schoolInvitationsWidget>): PageContent {
  const widget = props.invitations.length > 0 && <Widget of={schoolInvitationsWidget} props={props} />;
  return linkedPage('Invitation from a school', widget);
}

export function joinSchoolPage(props: PropsOf<typeof joinSchoolWidget>): PageContent {
  const widget = (props.offer ?? props.link) && <Widget of={joinSchoolWidget} props={props} />;
  return linkedPage('Join your school', widget);
}

function linkedPage(title: string, widget: ReactNode): PageContent {
  const body = (
    <>
      <PageHeading title={title} />
      {widget || (
        <p className="notice" data-tone="warning">
          This link has been used, closed or replaced. Ask your school for a new one, or{' '}
          <a href="/">go to your home page</a>.
        </p>
      )}
    </>
  );
  return { title, layout: 'reading', body };
}
