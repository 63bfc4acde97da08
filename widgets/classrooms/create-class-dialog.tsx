import { type ReactNode, useState } from 'react';
import { classroomsApi } from '#shared/classrooms/api.ts';
import type { ClassTemplate } from '#shared/classrooms/schemas.ts';
import { classroomUrl } from '#shared/classrooms/urls.ts';
import type { InputOf } from '#shared/kit/endpoint.ts';
import { useCall } from '../runtime/queries.ts';
import { type CallForm, useForm } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { Checkbox } from '../ui/choices.tsx';
import { SelectField, TextField } from '../ui/field.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Pills } from '../ui/pills.tsx';
import { type PickedStandards, StandardPicker } from './standard-picker.tsx';
import { SubjectAreas } from './subject-areas.tsx';

type NewClass = InputOf<typeof classroomsApi.create> & PickedStandards & { copiesTasks: boolean };
type Form = CallForm<typeof classroomsApi.create, NewClass>;

const blank: NewClass = { classroomName: '', subjectAreaId: undefined, standards: [], copiesTasks: true };

const starts = [
  { value: 'fresh', label: 'Start afresh' },
  { value: 'copy', label: 'Copy a class' },
];

export function CreateClassDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm(classroomsApi.create, blank, {
    draft: 'new-class',
    onSuccess: ({ Id }) => location.assign(classroomUrl(Id)),
  });
  const [start, setStart] = useState(form.values.copyOf ? 'copy' : 'fresh');

  function chooseStart(next: string): void {
    setStart(next);
    form.change({ copyOf: undefined });
  }

  return (
    <FormDialog
      title="Create a class"
      action="Create class"
      form={{ ...form, isSending: form.isSending || form.answer !== undefined }}
      onClose={onClose}
    >
      <Pills label="How to start" options={starts} value={start} onChange={chooseStart} />
      {start === 'copy' ? <Original form={form} /> : <Templates form={form} />}
      <TextField
        label="Class name"
        hint="As your students know it, like 12 Maths."
        autoComplete="off"
        {...form.field('classroomName')}
      />
      {start === 'fresh' && (
        <SubjectAreas>
          {(areas) => <StandardPicker areas={areas} picked={form.values} onChange={form.change} />}
        </SubjectAreas>
      )}
    </FormDialog>
  );
}

function Templates({ form }: { form: Form }): ReactNode {
  const { data: templates = [] } = useCall(classroomsApi.templates, {});

  function choose({ name, ...picked }: ClassTemplate): void {
    const { classroomName } = form.values;
    const isTyped = classroomName !== '' && !templates.some((template) => template.name === classroomName);
    form.change({ ...picked, classroomName: isTyped ? classroomName : name });
  }

  return (
    <div className="cluster">
      <span className="muted small">Templates</span>
      {templates.map((template) => (
        <Button key={template.name} variant="white" size="sm" onClick={() => choose(template)}>
          {template.name}
        </Button>
      ))}
    </div>
  );
}

function Original({ form }: { form: Form }): ReactNode {
  const classrooms = useCall(classroomsApi.dashboardInfo, {}).data?.classrooms ?? [];

  function choose(id: string): void {
    const original = classrooms.find(({ Id }) => Id === Number(id));
    form.change({
      copyOf: original?.Id,
      classroomName: form.values.classroomName || (original?.classroomName ?? ''),
      subjectAreaId: original?.subjectAreaId ?? undefined,
      standards: original?.standardsInfo.map(({ ID }) => ID) ?? [],
    });
  }

  return (
    <>
      <SelectField
        label="Class to copy"
        hint="Its standards are copied. Its students and teachers are not."
        name="copyOf"
        value={String(form.values.copyOf ?? '')}
        onChange={choose}
      >
        <option value="">Choose a class</option>
        {classrooms.map(({ Id, classroomName, isArchived }) => (
          <option key={Id} value={Id}>
            {isArchived ? `${classroomName} (archived)` : classroomName}
          </option>
        ))}
      </SelectField>
      <Checkbox
        label="Copy its tasks into the next year"
        hint="Whole-class tasks come 52 weeks later, on the same day of the week."
        {...form.field('copiesTasks')}
      />
    </>
  );
}
