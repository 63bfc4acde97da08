import { type ReactNode, useState } from 'react';
import { counted, fold } from '#shared/kit/text.ts';
import { schoolsApi, type SchoolTeacher } from '#shared/schools/api.ts';
import { useForm } from '../../runtime/use-form.ts';
import { useAppDispatch, useAppSelector } from '../../store.ts';
import { Button } from '../../ui/button.tsx';
import { FieldRow, SearchBox, TextField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Card } from '../../ui/surfaces.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useOpened } from '../../ui/use-opened.ts';
import { Fetched } from '../fetched.tsx';
import { schoolTeachers, teacherAdded } from '../school-slices.ts';
import { RemoveDialog } from './remove-dialog.tsx';
import { TeacherRow } from './teacher-row.tsx';

const searchFrom = 10;

export function TeachersTab({ schoolId }: { schoolId: number }): ReactNode {
  const state = useAppSelector(({ schoolTeachers: teachers }) => teachers);
  return (
    <div className="stack">
      <Fetched source={schoolTeachers} state={state} schoolId={schoolId}>
        {({ teachers }) => <Teachers schoolId={schoolId} teachers={teachers} />}
      </Fetched>
    </div>
  );
}

function Teachers({ schoolId, teachers }: { schoolId: number; teachers: SchoolTeacher[] }): ReactNode {
  const [search, setSearch] = useState('');
  const inviting = useOpened<string>();
  const removing = useOpened<SchoolTeacher>();
  const requests = teachers.filter(({ status, isInvited }) => status === 'Pending' && !isInvited);
  const rest = teachers.filter(
    (teacher) =>
      !requests.includes(teacher) && fold(`${teacher.name} ${teacher.email}`).includes(fold(search)),
  );
  const rowsOf = (listed: SchoolTeacher[]): ReactNode => (
    <ul className="rows wrapping">
      {listed.map((teacher) => (
        <TeacherRow
          key={teacher.ID}
          schoolId={schoolId}
          teacher={teacher}
          onRemove={() => removing.open(teacher)}
          onInvite={() => inviting.open(teacher.email ?? '')}
        />
      ))}
    </ul>
  );
  const inviteButton = (
    <Button size="sm" onClick={() => inviting.open('')}>
      Invite a teacher
    </Button>
  );
  return (
    <>
      {requests.length > 0 && (
        <Card title={`${counted(requests.length, 'request')} to join`}>
          <p className="muted">
            Anyone can ask. Approve only people you know, since a verified teacher can see secure questions
            and reset their students’ passwords.
          </p>
          {rowsOf(requests)}
        </Card>
      )}
      <Card title="Teachers" action={inviteButton}>
        {teachers.length >= searchFrom && (
          <SearchBox label="Search teachers" value={search} onChange={setSearch} />
        )}
        {rest.length === 0 ? <p className="muted">No teacher matches.</p> : rowsOf(rest)}
      </Card>
      {inviting.value !== undefined && (
        <InviteDialog schoolId={schoolId} email={inviting.value} onClose={inviting.close} />
      )}
      {removing.value && (
        <RemoveDialog
          schoolId={schoolId}
          teacher={removing.value}
          teachers={teachers}
          onClose={removing.close}
        />
      )}
    </>
  );
}

function InviteDialog({
  schoolId,
  email,
  onClose,
}: {
  schoolId: number;
  email: string;
  onClose: () => void;
}): ReactNode {
  const dispatch = useAppDispatch();
  const form = useForm(
    schoolsApi.invite,
    { id: schoolId, email, firstName: '', lastName: '' },
    {
      onSuccess(teacher) {
        onClose();
        dispatch(teacherAdded(teacher));
        toast('Invitation sent');
      },
    },
  );
  return (
    <FormDialog title="Invite a teacher" action="Send invitation" form={form} onClose={onClose}>
      <TextField
        label="Email"
        type="email"
        hint="Whoever accepts is verified at your school."
        {...form.field('email')}
      />
      <FieldRow>
        <TextField label="First name (optional)" {...form.field('firstName')} />
        <TextField label="Last name (optional)" {...form.field('lastName')} />
      </FieldRow>
      <p className="muted small">To invite many at once, upload a list of teachers under Students.</p>
    </FormDialog>
  );
}
