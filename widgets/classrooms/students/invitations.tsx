import type { ReactNode } from 'react';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { rosterApi } from '#shared/classrooms/roster-api.ts';
import { formatDay } from '#shared/kit/dates.ts';
import { fullName } from '#shared/members/names.ts';
import { call } from '../../runtime/api.ts';
import { useCall } from '../../runtime/queries.ts';
import { Card, Row } from '../../ui/surfaces.tsx';
import { InvitationActions } from '../invitation-actions.tsx';
import { useClassroom } from '../use-classroom.ts';

export function Invitations(): ReactNode {
  const { Id: id, canEdit } = useClassroom();
  const { data: invitations = [] } = useCall(classroomsApi.invitations, { id });
  if (invitations.length === 0) return null;
  return (
    <Card title="Invited">
      <p className="muted">
        These students have their own accounts. They join the class when they accept, by email or on their
        home page.
      </p>
      <ul className="rows wrapping">
        {invitations.map(({ id: invitationId, email, sentAt, ...student }) => (
          <Row
            key={invitationId}
            title={fullName(student)}
            detail={[email, `sent ${formatDay(sentAt)}`].filter(Boolean).join(' · ')}
          >
            {canEdit && (
              <InvitationActions
                to={fullName(student)}
                resend={email ? () => call(rosterApi.resendInvitation, { id, invitationId }) : undefined}
                withdraw={() => call(rosterApi.withdrawInvitation, { id, invitationId })}
              />
            )}
          </Row>
        ))}
      </ul>
    </Card>
  );
}
