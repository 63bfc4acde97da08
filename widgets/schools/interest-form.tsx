import { MailCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { licencesApi } from '#shared/schools/licences-api.ts';
import type { Sender } from '#shared/schools/widgets.ts';
import { SchoolPicker } from '../members/school-picker.tsx';
import { recaptchaFields } from '../runtime/recaptcha.ts';
import { useForm } from '../runtime/use-form.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { FieldRow, NumberField, TextAreaField, TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { RecaptchaNote } from '../ui/recaptcha-note.tsx';
import { EmptyState } from '../ui/surfaces.tsx';

export type Lists = Partial<Record<'students' | 'teachers', File>>;

interface Props {
  kind: 'pilot' | 'classes';
  sender: Sender;
  action: string;
  lists?: Lists;
  /** The fields that choose the lists. */
  children?: ReactNode;
}

export function InterestForm({
  kind,
  sender: { school, ...sender },
  action,
  lists = {},
  children,
}: Props): ReactNode {
  const form = useForm(
    (lists.students ?? lists.teachers) ? licencesApi.sendLists : licencesApi.registerInterest,
    {
      ...sender,
      kind,
      schoolId: school?.id ?? null,
      schoolName: school?.name ?? '',
      seats: kind === 'pilot' ? 200 : 60,
      message: '',
    },
    {
      draft: `interest:${kind}`,
      extraFields: async () => ({ ...lists, ...(await recaptchaFields('interest')) }),
    },
  );
  const { schoolId, schoolName, email } = form.values;
  if (form.answer) return <RequestSent email={email} />;
  return (
    <Form state={form} className="card">
      <FieldRow>
        <TextField label="First name" autoComplete="given-name" {...form.field('firstName')} />
        <TextField label="Last name" autoComplete="family-name" {...form.field('surname')} />
      </FieldRow>
      <TextField label="School email" type="email" autoComplete="email" {...form.field('email')} />
      <SchoolPicker
        form={{
          values: { schoolID: schoolId, schoolName },
          errors: { schoolID: form.errors.schoolId, schoolName: form.errors.schoolName },
          change: (chosen) => form.change({ schoolId: chosen.schoolID, schoolName: chosen.schoolName }),
        }}
      />
      <NumberField label="About how many students" {...form.field('seats')} />
      <TextAreaField
        label="Anything else (optional)"
        hint="Such as subjects, year levels or dates."
        rows={3}
        {...form.field('message')}
      />
      {children}
      <Button type="submit" size="lg" isBusy={form.isSending}>
        {action}
      </Button>
      <RecaptchaNote />
    </Form>
  );
}

export function RequestSent({ email }: { email: string }): ReactNode {
  return (
    <EmptyState icon={MailCheck} title="We have your request" text={`Our reply will go to ${email}.`}>
      <LinkButton href="/">Go to the home page</LinkButton>
    </EmptyState>
  );
}
