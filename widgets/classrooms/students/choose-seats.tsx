import { type ReactNode, useState } from 'react';
import { type Seating, seatsApi } from '#shared/classrooms/seats-api.ts';
import { counted, fold } from '#shared/kit/text.ts';
import { call } from '../../runtime/api.ts';
import { useAction } from '../../runtime/queries.ts';
import { useForm } from '../../runtime/use-form.ts';
import { Button } from '../../ui/button.tsx';
import { CheckboxGroup } from '../../ui/choices.tsx';
import { SearchBox } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useOpened } from '../../ui/use-opened.ts';

export function ChooseSeatsButton({ onChosen }: { onChosen: () => void }): ReactNode {
  const dialog = useOpened<Seating>();
  const opening = useAction(() => call(seatsApi.seating, {}), dialog.open);
  return (
    <>
      <Button variant="white" isBusy={opening.isPending} onClick={() => opening.mutate()}>
        Choose who has a seat
      </Button>
      {dialog.value && <ChooseSeats {...dialog.value} onChosen={onChosen} onClose={dialog.close} />}
    </>
  );
}

function ChooseSeats({
  seats,
  students,
  onChosen,
  onClose,
}: Seating & { onChosen: () => void; onClose: () => void }): ReactNode {
  const [search, setSearch] = useState('');
  const form = useForm(
    seatsApi.choose,
    { studentIds: students.filter(({ isSeated }) => isSeated).map(({ id }) => id) },
    { onSuccess: () => (onClose(), onChosen(), toast('Seats saved')) },
  );
  const options = students
    .map(({ id, name, classes }) => ({ value: id, label: name, hint: classes.join(', ') }))
    .filter(({ label, hint }) => fold(`${label} ${hint}`).includes(fold(search)));
  return (
    <FormDialog
      title="Choose who has a seat"
      shape="wide"
      action={`Seat ${form.values.studentIds.length} of ${seats}`}
      form={form}
      onClose={onClose}
    >
      <p>{`You have ${counted(seats, 'seat')} for ${counted(students.length, 'student')}. Untick one to make room for another. Any seats left over are filled for you.`}</p>
      <SearchBox label="Search by name or class" value={search} onChange={setSearch} />
      <CheckboxGroup
        legend="Students with no other access"
        isWide
        options={options}
        {...form.field('studentIds')}
      />
    </FormDialog>
  );
}
