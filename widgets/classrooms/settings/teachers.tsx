import type { ReactNode } from 'react';
import { accessInWords } from '#shared/classrooms/access-types.ts';
import { type Team, teachersApi } from '#shared/classrooms/teachers-api.ts';
import { call } from '../../runtime/api.ts';
import { ConfirmButton } from '../../runtime/confirm-call.tsx';
import { useAction, useCall } from '../../runtime/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Badge, Card, Row } from '../../ui/surfaces.tsx';
import { useOpened } from '../../ui/use-opened.ts';
import { InvitationActions } from '../invitation-actions.tsx';
import { useClassroom } from '../use-classroom.ts';
import {
  ChangeAccessDialog,
  GrantAccessDialog,
  InviteTeacherDialog,
  useTeamChanged,
} from './access-dialogs.tsx';

const quiet = { variant: 'link', size: 'sm' } as const;

export function Teachers(): ReactNode {
  const { Id: id, isOwner } = useClassroom();
  const inviting = useOpened();
  const invite = isOwner && (
    <Button variant="white" size="sm" onClick={() => inviting.open(true)}>
      Invite a teacher
    </Button>
  );
  return (
    <Card title="Teachers" action={invite}>
      <Loaded query={useCall(teachersApi.team, { id })} what="the teachers">
        {({ teachers, requests }) => (
          <ul className="rows wrapping">
            {requests.map((request) => (
              <Request key={request.id} {...request} />
            ))}
            {teachers.map((teacher) => (
              <Teacher key={teacher.id} {...teacher} />
            ))}
            <Invited />
          </ul>
        )}
      </Loaded>
      {inviting.value && <InviteTeacherDialog onClose={inviting.close} />}
    </Card>
  );
}

function Teacher(teacher: Team['teachers'][number]): ReactNode {
  const { Id: id, classroomName, isOwner } = useClassroom();
  const { id: teacherId, name, email, isYou, accessType } = teacher;
  const changed = useTeamChanged();
  const changing = useOpened();
  return (
    <Row
      title={isYou ? `${name} (you)` : name}
      detail={[accessInWords(teacher), email].filter(Boolean).join(' · ')}
    >
      {isOwner && !isYou && (
        <div className="cluster end">
          <Button {...quiet} aria-label={`Change access for ${name}`} onClick={() => changing.open(true)}>
            Change access
          </Button>
          {accessType !== 'owner' && (
            <ConfirmButton
              look={quiet}
              label={`Hand over to ${name}`}
              title={`Hand ${classroomName} over to ${name}?`}
              action="Hand over"
              endpoint={teachersApi.handOver}
              input={{ id, teacherId }}
              onDone={() => changed(`${name} now owns the class`)}
            >
              They become its owner, and you become an editor. The class then draws on their seats instead of
              yours. If they have none, students who had a seat go back to the daily free time.
            </ConfirmButton>
          )}
          <ConfirmButton
            look={quiet}
            label={`Remove ${name}`}
            title={`Remove ${name} from ${classroomName}?`}
            action="Remove"
            endpoint={teachersApi.removeTeacher}
            input={{ id, teacherId }}
            onDone={() => changed('Teacher removed')}
          >
            They lose access at once. The tasks that they set stay.
          </ConfirmButton>
          {changing.value && <ChangeAccessDialog teacher={teacher} onClose={changing.close} />}
        </div>
      )}
    </Row>
  );
}

/** Anyone with the join code can ask, under any name, so the row says how much is known about them. */
function Request(request: Team['requests'][number]): ReactNode {
  const { Id: id } = useClassroom();
  const { id: accessId, name, email, isVerified, isEmailConfirmed } = request;
  const changed = useTeamChanged();
  const granting = useOpened();
  const declining = useAction(
    () => call(teachersApi.declineAccess, { id, accessId }),
    () => changed('Request declined'),
  );
  return (
    <Row
      title={`${name} is asking for access`}
      detail={isEmailConfirmed ? email : `${email ?? 'No email'} (not confirmed)`}
    >
      <div className="cluster end">
        <Badge tone={isVerified ? 'success' : 'warning'}>
          {isVerified ? 'Verified teacher' : 'Not verified'}
        </Badge>
        <Button
          variant="white"
          size="sm"
          aria-label={`Decline ${name}`}
          isBusy={declining.isPending}
          onClick={() => declining.mutate()}
        >
          Decline
        </Button>
        <Button size="sm" aria-label={`Grant access to ${name}`} onClick={() => granting.open(true)}>
          Grant access
        </Button>
        {granting.value && <GrantAccessDialog request={request} onClose={granting.close} />}
      </div>
    </Row>
  );
}

function Invited(): ReactNode {
  const { Id: id, isOwner } = useClassroom();
  const { data: invitations = [] } = useCall(teachersApi.invitations, { id });
  return invitations.map(({ ID, email, status, ...access }) => (
    <Row key={ID} title={email} detail={accessInWords(access)}>
      <div className="cluster end">
        <Badge tone={status === 'Pending' ? 'info' : 'warning'}>
          {status === 'Pending' ? 'Invited' : status}
        </Badge>
        {isOwner && (
          <InvitationActions
            to={email}
            resend={() => call(teachersApi.resendInvitation, { id, teacherId: ID })}
            withdraw={() => call(teachersApi.withdrawInvitation, { id, invitationId: ID })}
          />
        )}
      </div>
    </Row>
  ));
}
