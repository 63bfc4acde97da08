import { type ReactNode, useState } from 'react';
import type { Classroom } from '#shared/classrooms/schemas.ts';
import { classStandardsApi } from '#shared/classrooms/standards-api.ts';
import { standardLabel, type StandardOutline } from '#shared/curriculum/outline.ts';
import { counted } from '#shared/kit/text.ts';
import { refresh, useCall } from '../../runtime/queries.ts';
import { useForm } from '../../runtime/use-form.ts';
import { CheckboxGroup } from '../../ui/choices.tsx';
import { SelectField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { toast } from '../../ui/toasts.tsx';
import { SetWorkDialog, type WorkToSet } from '../tasks/set-work-dialog.tsx';

interface ClassDialogProps {
  standard: StandardOutline;
  classrooms: Classroom[];
  onClose: () => void;
}

export function AddToClassesDialog({ standard, classrooms, onClose }: ClassDialogProps): ReactNode {
  const form = useForm(
    classStandardsApi.addToClasses,
    { standardID: standard.id, classroomIDs: [] as number[] },
    {
      onSuccess() {
        onClose();
        refresh(classStandardsApi.inSubjectArea);
        toast(`Added to ${counted(form.values.classroomIDs.length, 'class', 'classes')}`);
      },
    },
  );
  const options = classrooms.map(({ Id, classroomName }) => ({
    value: Id,
    label: classroomName,
    hint: <Holding classroomID={Id} standard={standard} />,
  }));
  return (
    <FormDialog
      title={`Add ${standardLabel(standard)} to classes`}
      action="Add standard"
      form={form}
      onClose={onClose}
    >
      <CheckboxGroup legend="Classes" options={options} {...form.field('classroomIDs')} />
    </FormDialog>
  );
}

function Holding({ classroomID, standard }: { classroomID: number; standard: StandardOutline }): ReactNode {
  const { data } = useCall(classStandardsApi.inSubjectArea, { id: standard.subjectLevelId, classroomID });
  return (
    data &&
    (data.some(({ id, isInClass }) => id === standard.id && isInClass)
      ? 'Already has it'
      : 'Does not have it yet')
  );
}

export function SetForClassDialog({
  standard,
  classrooms,
  work,
  onClose,
}: ClassDialogProps & { work: WorkToSet }): ReactNode {
  const [chosenId, setChosenId] = useState<number>();
  const studying = classrooms.find(({ standardsInfo }) => standardsInfo.some(({ ID }) => ID === standard.id));
  const classroom = classrooms.find(({ Id }) => Id === chosenId) ?? studying ?? classrooms[0];
  if (!classroom) return null;
  const classPicker = (
    <SelectField
      label="Class"
      name="classroom"
      value={String(classroom.Id)}
      onChange={(id) => setChosenId(Number(id))}
    >
      {classrooms.map(({ Id, classroomName }) => (
        <option key={Id} value={Id}>
          {classroomName}
        </option>
      ))}
    </SelectField>
  );
  // Another class has other students and groups, so the form starts again.
  return (
    <SetWorkDialog
      key={classroom.Id}
      {...work}
      classroom={classroom}
      standard={{ ID: standard.id, label: standardLabel(standard) }}
      classPicker={classPicker}
      onClose={onClose}
    />
  );
}
