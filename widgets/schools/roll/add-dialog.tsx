import type { ReactNode } from 'react';
import { fullName } from '#shared/members/names.ts';
import { type ListType, rollApi } from '#shared/schools/roll-api.ts';
import { outcomeWording } from '#shared/schools/wording.ts';
import { refresh } from '../../runtime/queries.ts';
import { useForm } from '../../runtime/use-form.ts';
import { RadioGroup } from '../../ui/choices.tsx';
import { FieldRow, TextField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { toast } from '../../ui/toasts.tsx';

const types: { value: ListType; label: string }[] = [
  { value: 'students', label: 'Student' },
  { value: 'teachers', label: 'Teacher' },
];

export function AddDialog({ licenceId, onClose }: { licenceId: number; onClose: () => void }): ReactNode {
  const form = useForm(
    rollApi.addOne,
    { id: licenceId, type: 'students' as ListType, firstName: '', lastName: '', email: '', studentId: '' },
    {
      onSuccess(person) {
        onClose();
        refresh(rollApi.roll);
        toast(`${fullName(person)}: ${outcomeWording[person.outcome].words.toLowerCase()}`);
      },
    },
  );
  const isStudent = form.values.type === 'students';
  return (
    <FormDialog
      title="Add one person"
      action={isStudent ? 'Add student' : 'Invite teacher'}
      form={form}
      onClose={onClose}
    >
      <RadioGroup legend="They are a" options={types} {...form.field('type')} />
      <FieldRow>
        <TextField label="First name" {...form.field('firstName')} />
        <TextField label="Last name" {...form.field('lastName')} />
      </FieldRow>
      <TextField label={isStudent ? 'Email (optional)' : 'Email'} type="email" {...form.field('email')} />
      {isStudent && (
        <TextField
          label="Student ID (optional)"
          hint="It finds an account that a teacher has already made."
          {...form.field('studentId')}
        />
      )}
    </FormDialog>
  );
}
