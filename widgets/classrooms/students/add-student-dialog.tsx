import { type ReactNode, useState } from 'react';
import { rosterApi } from '#shared/classrooms/roster-api.ts';
import type { PlannedStudent } from '#shared/classrooms/schemas.ts';
import { slipsUrl } from '#shared/classrooms/urls.ts';
import type { OutputOf } from '#shared/kit/endpoint.ts';
import { fullName } from '#shared/members/names.ts';
import { useForm } from '../../runtime/use-form.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { RadioGroup } from '../../ui/choices.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { FieldRow, TextField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Notice } from '../../ui/surfaces.tsx';
import { ArrivalNotes } from '../upload/upload-result.tsx';
import { useClassroom, useClassroomRefresh } from '../use-classroom.ts';

const title = 'Add one student';

const results: Record<PlannedStudent['outcome'], string> = {
  'new-account': 'is in the class, with a new account and a sign-in slip.',
  'existing-account': 'is in the class, with the account that they already had.',
  invitation: 'has their own account, so we have sent them an invitation.',
  'already-invited': 'has already been invited.',
  'already-there': 'was already in the class.',
};

const sameness = [
  { value: 'true', label: 'The same student' },
  { value: 'false', label: 'Someone else' },
];

export function AddStudentDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [round, setRound] = useState(0);
  return <OneStudent key={round} onAnother={() => setRound(round + 1)} onClose={onClose} />;
}

function OneStudent({ onAnother, onClose }: { onAnother: () => void; onClose: () => void }): ReactNode {
  const blank = {
    firstName: '',
    lastName: '',
    email: '',
    studentId: '',
    isSame: undefined as boolean | undefined,
  };
  const form = useForm(
    rosterApi.addStudent,
    { id: useClassroom().Id, asksAboutNamesakes: true, ...blank },
    { onSuccess: useClassroomRefresh() },
  );
  const { answer } = form;
  if (answer?.isSaved) return <Added student={answer} onAnother={onAnother} onClose={onClose} />;
  const match = answer?.nameMatch;
  return (
    <FormDialog title={title} action="Add student" form={form} onClose={onClose}>
      <FieldRow>
        <TextField label="First name" autoComplete="off" {...form.field('firstName')} />
        <TextField label="Last name" autoComplete="off" {...form.field('lastName')} />
      </FieldRow>
      <TextField
        label="Email (optional)"
        type="email"
        hint="With one, they are sent an invitation."
        autoComplete="off"
        {...form.field('email')}
      />
      <TextField
        label="Student ID (optional)"
        hint="Your school’s own ID, so that other teachers’ lists find the same account."
        autoComplete="off"
        {...form.field('studentId')}
      />
      <output>
        {match && (
          <Notice tone="warning">
            {`${match.classroomName} already has a ${fullName(answer)}. ${[match.studentId && `Student ID ${match.studentId}`, match.email].filter(Boolean).join(', ')}`}
          </Notice>
        )}
      </output>
      {match && (
        <RadioGroup
          legend="Who is this?"
          name="isSame"
          options={sameness}
          value={String(form.values.isSame)}
          onChange={(value) => form.change({ isSame: value === 'true' })}
        />
      )}
    </FormDialog>
  );
}

function Added({
  student,
  onAnother,
  onClose,
}: {
  student: OutputOf<typeof rosterApi.addStudent>;
  onAnother: () => void;
  onClose: () => void;
}): ReactNode {
  const { Id } = useClassroom();
  return (
    <Dialog title={title} onClose={onClose}>
      <Notice tone="success">{`${fullName(student)} ${results[student.outcome]}`}</Notice>
      <ArrivalNotes {...student} />
      <DialogActions>
        {student.outcome === 'new-account' && (
          <LinkButton variant="white" href={slipsUrl(Id)}>
            Print slips
          </LinkButton>
        )}
        <Button variant="white" onClick={onAnother}>
          Add another
        </Button>
        <Button onClick={onClose}>Done</Button>
      </DialogActions>
    </Dialog>
  );
}
