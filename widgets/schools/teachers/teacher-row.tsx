import type { ReactNode } from 'react';
import { schoolsApi, type SchoolTeacher } from '#shared/schools/api.ts';
import { schoolUrl } from '#shared/schools/urls.ts';
import { call } from '../../runtime/api.ts';
import { useAction } from '../../runtime/queries.ts';
import { useAppDispatch } from '../../store.ts';
import { Button, ignoreSecondClick } from '../../ui/button.tsx';
import { Dropdown } from '../../ui/dropdown.tsx';
import { Badge, Row } from '../../ui/surfaces.tsx';
import { toast } from '../../ui/toasts.tsx';
import { schoolTeachers, teacherRemoved, teacherStatusSet } from '../school-slices.ts';

interface Props {
  schoolId: number;
  teacher: SchoolTeacher;
  onRemove: () => void;
  onInvite: () => void;
}

export function TeacherRow(props: Props): ReactNode {
  const { name, email, isEmailConfirmed, isInvited, isAdmin, isYou, status, subjects } = props.teacher;
  const address =
    email !== name && email && (isEmailConfirmed || isInvited ? email : `${email} (not confirmed)`);
  return (
    <Row
      title={isYou ? `${name} (you)` : name}
      detail={[address, subjects.join(', ')].filter(Boolean).join(' · ')}
    >
      <div className="cluster end" onClickCapture={ignoreSecondClick}>
        {isAdmin && status !== 'Removed' && <Badge tone="info">Admin</Badge>}
        {isInvited ? (
          <Invitation {...props} />
        ) : status === 'Pending' ? (
          <Request {...props} />
        ) : (
          <Place {...props} />
        )}
      </div>
    </Row>
  );
}

function Request({ schoolId, teacher: { ID, name } }: Props): ReactNode {
  const dispatch = useAppDispatch();
  const answering = useAction(
    (status: 'Accepted' | 'Declined') => call(schoolsApi.setStatus, { id: schoolId, teacherId: ID, status }),
    ({ status }) => {
      dispatch(teacherStatusSet({ ID, status }));
      toast(`${name} is ${status === 'Accepted' ? 'approved' : 'declined'}`);
    },
  );
  return (
    <>
      <Button
        size="sm"
        aria-label={`Approve ${name}`}
        isBusy={answering.isPending}
        onClick={() => answering.mutate('Accepted')}
      >
        Approve
      </Button>
      <Button
        size="sm"
        variant="white"
        aria-label={`Decline ${name}`}
        onClick={() => answering.mutate('Declined')}
      >
        Decline
      </Button>
    </>
  );
}

function Invitation({ schoolId, teacher: { ID: teacherId, name } }: Props): ReactNode {
  const dispatch = useAppDispatch();
  const resending = useAction(
    () => call(schoolsApi.resendInvitation, { schoolId, teacherId }),
    () => toast('Invitation sent again'),
  );
  const withdrawing = useAction(
    () => call(schoolsApi.setStatus, { id: schoolId, teacherId, status: 'Removed' }),
    () => (dispatch(teacherRemoved(teacherId)), toast('Invitation withdrawn')),
  );
  return (
    <>
      <Badge tone="warning">Invited</Badge>
      <Actions name={name}>
        <button type="button" onClick={() => resending.mutate()}>
          Resend invitation
        </button>
        <button type="button" onClick={() => withdrawing.mutate()}>
          Withdraw invitation
        </button>
      </Actions>
    </>
  );
}

function Place({ schoolId, teacher, onRemove, onInvite }: Props): ReactNode {
  const { ID: teacherId, name, status, isAdmin, isYou } = teacher;
  const dispatch = useAppDispatch();
  const appointing = useAction(
    () => call(schoolsApi.setAdmin, { id: schoolId, teacherId, isAdmin: !isAdmin }),
    () => (isYou ? location.assign(schoolUrl()) : void dispatch(schoolTeachers.fetch(schoolId))),
  );
  const isAccepted = status === 'Accepted';
  return (
    <>
      <Badge tone={isAccepted ? 'success' : 'neutral'}>{status}</Badge>
      <Actions name={name}>
        <button type="button" onClick={isAccepted ? () => appointing.mutate() : onInvite}>
          {!isAccepted ? 'Invite again' : isAdmin ? 'Stop being an admin' : 'Make an admin'}
        </button>
        {isAccepted && !isYou && (
          <button type="button" onClick={onRemove}>
            Remove from the school
          </button>
        )}
      </Actions>
    </>
  );
}

function Actions({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <Dropdown face="Manage" label={`Manage ${name}`} look={{ variant: 'white', size: 'sm' }}>
      {children}
    </Dropdown>
  );
}
