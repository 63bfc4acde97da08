import { Check, Lock } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Tone } from '#shared/kit/theme.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { schoolsApi } from '#shared/schools/api.ts';
import {
  type Standing,
  type TeacherStatus,
  verificationApi as api,
} from '#shared/schools/verification-api.ts';
import { verificationWidget } from '#shared/schools/widgets.ts';
import { teacherDetailsMerged } from '../members/roles-slice.ts';
import { SchoolPicker, schoolValues } from '../members/school-picker.tsx';
import { defineWidget } from '../runtime/define-widget.tsx';
import { pageConfiguration } from '../runtime/page-configuration.ts';
import { useCall } from '../runtime/queries.ts';
import { useForm } from '../runtime/use-form.ts';
import { useAppDispatch } from '../store.ts';
import { Button } from '../ui/button.tsx';
import { CheckboxGroup } from '../ui/choices.tsx';
import { TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { Badge, Card, Notice, Row } from '../ui/surfaces.tsx';
import { VerificationRoutes } from './verification-routes.tsx';

export const widget = defineWidget(verificationWidget, TeacherAccountVerification);

interface Props {
  standing: Standing;
  onChange: (standing: Standing) => void;
}

const statuses: Record<TeacherStatus, { tone: Tone; words: string }> = {
  Pending: { tone: 'warning', words: 'Waiting' },
  Accepted: { tone: 'success', words: 'Verified' },
  Declined: { tone: 'error', words: 'Declined' },
  Removed: { tone: 'neutral', words: 'Not verified' },
};

function unlocked(): Record<string, string> {
  const { hasPaywall, stripePublicKey } = pageConfiguration();
  return {
    ...(hasPaywall && { 'No daily timer': 'Work through anything as a student would.' }),
    'Secure questions': 'For tests, since students cannot practise them.',
    ...(hasPaywall && stripePublicKey && { 'The free trial': 'Seats for your classes, with no card.' }),
    'Your school’s students': 'One account each across classes, and you can reset their passwords.',
  };
}

function TeacherAccountVerification({ standing: first }: PropsOf<typeof verificationWidget>): ReactNode {
  const dispatch = useAppDispatch();
  const [standing, setStanding] = useState(first);
  const [isEditing, setEditing] = useState(false);
  const verified = standing.status === 'Accepted';

  function change(next: Standing): void {
    const isVerified = next.status === 'Accepted';
    setStanding(next);
    setEditing(false);
    dispatch(
      teacherDetailsMerged({
        verified: isVerified,
        needsVerification: !isVerified,
        school: next.school,
        registrationNumber: next.registrationNumber,
      }),
    );
  }

  return (
    <div className="with-aside">
      <div className="stack" aria-live="polite">
        {verified ? (
          <Verified {...standing} />
        ) : standing.status === 'Pending' && !isEditing ? (
          <Card title={`Your request to join ${standing.school?.name}`} action={<Status {...standing} />}>
            <VerificationRoutes standing={standing} onChange={change} onEdit={() => setEditing(true)} />
            <div>
              <Button variant="link" size="sm" onClick={() => setEditing(true)}>
                Choose another school
              </Button>
            </div>
          </Card>
        ) : (
          <Request standing={standing} onChange={change} />
        )}
      </div>
      <Card title={verified ? 'What you have' : 'What it unlocks'}>
        <ul className="rows">
          {Object.entries(unlocked()).map(([title, detail]) => (
            <Row key={title} title={title} detail={detail}>
              {verified ? <Check aria-hidden /> : <Lock aria-hidden />}
            </Row>
          ))}
        </ul>
        {!verified && <p className="muted small">You can run classes and your own assessments without it.</p>}
      </Card>
    </div>
  );
}

function Status({ status }: Standing): ReactNode {
  const { tone, words } = statuses[status ?? 'Removed'];
  return <Badge tone={tone}>{words}</Badge>;
}

function Verified(standing: Standing): ReactNode {
  const { data: departments = [] } = useCall(schoolsApi.departments, {});
  return (
    <>
      <Card title={standing.school?.name ?? ''} action={<Status {...standing} />}>
        <p>You are a verified teacher here.</p>
        <p className="muted">
          {standing.hasAdmin ? (
            'If you move school, ask its admin to remove you first.'
          ) : (
            <>
              It has no admin yet. To be its admin, or if you move school, <a href="/contact">tell us</a>.
            </>
          )}
        </p>
      </Card>
      {departments.length > 0 && (
        <Card title="Departments">
          <p className="muted">A head can view the classes of their department.</p>
          <ul className="rows">
            {departments.map(({ id, name, headName }) => (
              <Row key={id} title={name} detail={headName ? `Head: ${headName}` : 'No head'} />
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}

function Request({ standing, onChange }: Props): ReactNode {
  const { status, school, subjects, allSubjects, registrationNumber, note } = standing;
  const form = useForm(
    api.ask,
    { ...schoolValues(school), subjects, registrationNumber: registrationNumber ?? '' },
    { onSuccess: onChange },
  );
  return (
    <Card title="Get verified" action={<Status {...standing} />}>
      {status === 'Declined' && (
        <Notice tone="warning">
          {note
            ? `We could not verify you: ${note}`
            : `${school?.name} declined your request. Talk to its admin before you ask again.`}
        </Notice>
      )}
      {status === 'Removed' && (
        <Notice>{`You are no longer a teacher at ${school?.name}. If you have moved, choose your new school.`}</Notice>
      )}
      <Form state={form}>
        <SchoolPicker form={form} />
        <CheckboxGroup
          legend="Subjects that you teach"
          isWide
          options={allSubjects.map((name) => ({ value: name, label: name }))}
          {...form.field('subjects')}
        />
        <TextField
          label="Teacher registration number (optional)"
          hint="Needed only if our staff verify you, and not your school."
          autoComplete="off"
          {...form.field('registrationNumber')}
        />
        <p className="muted small">
          Once you are verified, your classes become the school’s, and its admins see a summary of each.
        </p>
        <div>
          <Button type="submit" isBusy={form.isSending}>
            Ask to be verified
          </Button>
        </div>
      </Form>
    </Card>
  );
}
