import { Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { classroomsApi } from '#shared/classrooms/api.ts';
import type { StudentClass } from '#shared/classrooms/schemas.ts';
import { studentClassUrl } from '#shared/classrooms/urls.ts';
import { studentJoinClassWidget } from '#shared/classrooms/widgets.ts';
import type { Tone } from '#shared/kit/theme.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useAction } from '../runtime/queries.ts';
import { useForm } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { Badge, Card, EmptyState, Notice, Row } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';
import { InvitationCard } from './invitation-card.tsx';
import { JoinCodeField } from './join-code-field.tsx';

export const widget = defineWidget(studentJoinClassWidget, StudentJoinClass);

const statuses: Record<StudentClass['status'], { tone: Tone; words: string }> = {
  member: { tone: 'success', words: 'Joined' },
  requested: { tone: 'warning', words: 'Waiting for your teacher' },
  finished: { tone: 'neutral', words: 'Finished' },
};

function StudentJoinClass(props: PropsOf<typeof studentJoinClassWidget>): ReactNode {
  const [classes, setClasses] = useState(props.classes);
  const [invitations, setInvitations] = useState(props.invitations);
  const answer = useAction(
    (given: { id: number; accept: boolean }) =>
      call(classroomsApi.answerInvitation, { ...given, token: props.invitationToken }),
    (latest, { id, accept }) => {
      setClasses(latest);
      setInvitations((open) => open.filter((invitation) => invitation.id !== id));
      toast(accept ? 'You have joined the class' : 'Invitation declined');
    },
  );
  const declined = props.declined.filter((request) => !classes.some(({ id }) => id === request.id));

  return (
    <div className="with-aside">
      <div className="stack">
        {invitations.map(({ id, classroomName, teacherName }) => (
          <InvitationCard
            key={id}
            title={`${teacherName} has invited you to ${classroomName}`}
            isBusy={answer.isPending}
            onAnswer={(accept) => answer.mutate({ id, accept })}
          />
        ))}
        {declined.map(({ id, classroomName }) => (
          <Notice key={id} tone="warning">
            <strong>{`Your request to join ${classroomName} was declined.`}</strong> If that seems wrong, talk
            to your teacher, then enter the join code to ask again.
          </Notice>
        ))}
        <Classes classes={classes} hasCode={Boolean(props.code)} />
      </div>
      <JoinForm
        code={props.code ?? ''}
        onJoined={(joined) => setClasses([...classes.filter(({ id }) => id !== joined.id), joined])}
      />
    </div>
  );
}

function Classes({ classes, hasCode }: { classes: StudentClass[]; hasCode: boolean }): ReactNode {
  if (classes.length === 0) {
    return (
      <EmptyState
        icon={Users}
        title="You are not in a class yet"
        text={
          hasCode
            ? 'Your teacher’s code is filled in for you. Choose Join class to send it.'
            : 'Ask your teacher for their join code. You can practise without one, too.'
        }
      />
    );
  }
  return (
    <Card title="Classes">
      <ul className="rows">
        {classes.map(({ id, classroomName, teacherName, status }) => (
          <Row
            key={id}
            title={classroomName}
            url={status === 'requested' ? undefined : studentClassUrl(id)}
            detail={teacherName}
          >
            <Badge tone={statuses[status].tone}>{statuses[status].words}</Badge>
          </Row>
        ))}
      </ul>
    </Card>
  );
}

function JoinForm({ code, onJoined }: { code: string; onJoined: (joined: StudentClass) => void }): ReactNode {
  const form = useForm(
    classroomsApi.join,
    { code },
    {
      onSuccess(joined) {
        onJoined(joined);
        form.change({ code: '' });
        toast(
          joined.status === 'member'
            ? `You are in ${joined.classroomName}`
            : `Request sent to ${joined.teacherName}`,
        );
      },
    },
  );
  return (
    <Card title="Join a class">
      <Form state={form}>
        <JoinCodeField {...form.field('code')} />
        <Button type="submit" isBusy={form.isSending}>
          Join class
        </Button>
      </Form>
    </Card>
  );
}
