import { BadgeCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { formatDay } from '#shared/kit/dates.ts';
import { address } from '#shared/kit/endpoint.ts';
import { counted } from '#shared/kit/text.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { verificationApi as api, type WaitingTeacher } from '#shared/schools/verification-api.ts';
import { teacherVerifyWidget } from '#shared/schools/widgets.ts';
import { SchoolPicker, schoolValues } from '../members/school-picker.tsx';
import { defineWidget } from '../runtime/define-widget.tsx';
import { refresh, useCall } from '../runtime/queries.ts';
import { useQueryValue } from '../runtime/use-address.ts';
import { useForm } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Form } from '../ui/form.tsx';
import { Badge, Card, EmptyState, Notice, Row } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';
import { useOpened } from '../ui/use-opened.ts';

export const widget = defineWidget(teacherVerifyWidget, TeacherVerify);

function TeacherVerify({ queue: first }: PropsOf<typeof teacherVerifyWidget>): ReactNode {
  const queue = useCall(api.queue, {}, first).data ?? first;
  const [chosen, choose] = useQueryValue('teacher');
  const shown = queue.find(({ id }) => String(id) === chosen) ?? queue[0];
  if (!shown)
    return (
      <EmptyState
        icon={BadgeCheck}
        title="Nobody is waiting"
        text="Teachers who ask to be verified appear here."
      />
    );
  return (
    <div className="with-aside">
      <Evidence key={shown.id} {...shown} />
      <Card title={`${queue.length} waiting`}>
        <ul className="rows">
          {queue.map(({ id, name, school, hasPhoto }) => (
            <Row key={id} title={name} detail={school?.name} onOpen={() => choose(String(id))}>
              <Badge tone={hasPhoto ? 'success' : 'neutral'}>{hasPhoto ? 'Ready' : 'No photo'}</Badge>
            </Row>
          ))}
        </ul>
      </Card>
    </div>
  );
}

function Evidence(teacher: WaitingTeacher): ReactNode {
  const {
    id,
    name,
    emails,
    school,
    subjects,
    registrationNumber,
    sharesNumberWith,
    hasPhoto,
    wasRefused,
    submittedAt,
  } = teacher;
  const declining = useOpened();
  const form = useForm(
    api.decide,
    { id, isApproved: true, ...schoolValues(school) },
    { onSuccess: () => (refresh(api.queue), toast(`${name} is verified`)) },
  );
  const facts = {
    School: school?.id ? school.name : `${school?.name} (not in the directory)`,
    Registration: registrationNumber ?? 'Not given',
    Email: emails
      .map(({ email, confirmed }) => `${email} (${confirmed ? 'confirmed' : 'not confirmed'})`)
      .join(', '),
    Subjects: subjects.join(', '),
    Asked: formatDay(submittedAt),
  };
  return (
    <Card title={name}>
      {sharesNumberWith > 0 && (
        <Notice tone="warning">{`${counted(sharesNumberWith, 'other account')} gave the same number.`}</Notice>
      )}
      {wasRefused && <Notice tone="warning">A school has declined or removed this teacher before.</Notice>}
      <dl className="facts">
        {Object.entries(facts).flatMap(([term, fact]) => [
          <dt key={term}>{term}</dt>,
          <dd key={`${term}:`}>{fact}</dd>,
        ])}
      </dl>
      {hasPhoto ? (
        <Photo src={address(api.photo, { id }).url} alt={`The evidence that ${name} sent`} />
      ) : (
        <Notice>There is no photo yet, so only their school can verify them.</Notice>
      )}
      <Form state={form}>
        {hasPhoto && !school?.id && <SchoolPicker form={form} />}
        <div className="cluster">
          {hasPhoto && (
            <Button type="submit" isBusy={form.isSending}>
              Approve
            </Button>
          )}
          <Button variant="white" onClick={() => declining.open(true)}>
            Decline
          </Button>
          {hasPhoto && (
            <span className="muted small">
              Check the number on the Teaching Council’s register. Either choice deletes the photo.
            </span>
          )}
        </div>
      </Form>
      {declining.value && <DeclineDialog {...teacher} onClose={declining.close} />}
    </Card>
  );
}

function DeclineDialog({ id, name, onClose }: WaitingTeacher & { onClose: () => void }): ReactNode {
  const form = useForm(
    api.decide,
    { id, isApproved: false, note: '' },
    { onSuccess: () => (onClose(), refresh(api.queue), toast(`${name} is declined`)) },
  );
  return (
    <FormDialog title={`Decline ${name}?`} action="Decline" isDestructive form={form} onClose={onClose}>
      <TextField label="Reason" hint="They see this, and can ask again." {...form.field('note')} />
    </FormDialog>
  );
}

const Photo = styled.img`
  width: 100%;
  height: 360px;
  border-radius: var(--radius-control);
  background: var(--page);
  object-fit: contain;
`;
