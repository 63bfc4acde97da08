import type { ReactNode } from 'react';
import type { FailedPayment } from '#shared/billing/schemas.ts';
import type { DashboardInfo } from '#shared/classrooms/schemas.ts';
import type { OfferedClass } from '#shared/classrooms/teachers-api.ts';
import {
  classroomAppWidget,
  standardTeachingWidget,
  teacherClassroomsWidget,
  teacherInviteWidget,
} from '#shared/classrooms/widgets.ts';
import { standardLabel } from '#shared/curriculum/outline.ts';
import { standardUrl } from '#shared/curriculum/urls.ts';
import { counted } from '#shared/kit/text.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { schoolUrl, verificationUrl } from '#shared/schools/urls.ts';
import { FailedPaymentBanner } from '../billing/billing-page.tsx';
import type { PageContent } from '../layouts/document.tsx';
import { AddressReminder, type ReminderProps } from '../members/address-reminder.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Widget } from '../parts/widget.tsx';

type TeacherHome = ReminderProps & {
  failure: FailedPayment | undefined;
  member: { firstName: string };
  isVerified: boolean;
  school: { name: string; waiting: number } | undefined;
  invitations: OfferedClass[];
  dashboardInfo: DashboardInfo;
};

export function classroomsPage({
  member,
  addresses,
  invitations,
  dashboardInfo,
  failure,
  isVerified,
  school,
}: TeacherHome): PageContent {
  const body = (
    <>
      <PageHeading
        title={`Kia ora, ${member.firstName}`}
        lead="Your classes, and what needs your attention in each."
      />
      <FailedPaymentBanner failure={failure} />
      <AddressReminder member={member} addresses={addresses} />
      {school && <SchoolSummary {...school} />}
      {invitations.length > 0 && <Widget of={teacherInviteWidget} props={{ invitations }} />}
      <Widget of={teacherClassroomsWidget} props={{ dashboardInfo }} />
      {!isVerified && (
        <p className="muted">
          You are not verified yet. <a href={verificationUrl}>See where you stand, and what it unlocks</a>
        </p>
      )}
    </>
  );
  return { title: 'Your classes', section: '/classrooms', body };
}

export function classroomPage(props: PropsOf<typeof classroomAppWidget>): PageContent {
  return {
    title: props.classroom.classroomName,
    section: '/classrooms',
    breadcrumbs: [
      { id: 'classrooms', label: 'Classes', url: '/classrooms' },
      { id: 'classroom', label: props.classroom.classroomName },
    ],
    body: <Widget of={classroomAppWidget} props={props} />,
  };
}

export function teacherInvitationPage({
  isTeacher,
  ...props
}: PropsOf<typeof teacherInviteWidget> & { isTeacher: boolean }): PageContent {
  const title = 'Invitation to teach';
  const body = (
    <>
      <PageHeading title={title} />
      {props.invitations.length === 0 && (
        <p className="notice" data-tone="warning">
          This invitation has been answered, withdrawn or sent again with a new link.{' '}
          <a href="/">Go to your home page</a>
        </p>
      )}
      {isTeacher ? (
        <Widget of={teacherInviteWidget} props={props} />
      ) : (
        <p className="notice" data-tone="info">
          Only a teacher can answer it. <a href="/account">Change your role</a>, then open the link again.
        </p>
      )}
    </>
  );
  return { title, section: '/classrooms', layout: 'reading', body };
}

export function teachingPage(props: PropsOf<typeof standardTeachingWidget>): PageContent {
  const label = standardLabel(props.standard);
  return {
    title: `Teaching ${label}`,
    section: '/subjects',
    breadcrumbs: [
      { id: 'subjects', label: 'Subjects', url: '/subjects' },
      { id: 'standard', label, url: standardUrl(props.standard) },
      { id: 'teaching', label: 'Teaching' },
    ],
    body: <Widget of={standardTeachingWidget} props={props} />,
  };
}

function SchoolSummary({ name, waiting }: { name: string; waiting: number }): ReactNode {
  return (
    <section className="card spread">
      <div>
        <h2>{name}</h2>
        <p className="muted">
          {waiting > 0
            ? `${counted(waiting, 'teacher is', 'teachers are')} waiting for you to decide.`
            : 'You are its admin.'}
        </p>
      </div>
      <a className="button" data-variant="white" href={schoolUrl(waiting > 0 ? 'teachers' : undefined)}>
        {waiting > 0 ? 'See who' : 'Open the school'}
      </a>
    </section>
  );
}
