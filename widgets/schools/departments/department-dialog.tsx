import type { ReactNode } from 'react';
import { type Department, schoolsApi, type SchoolTeacher } from '#shared/schools/api.ts';
import { useForm } from '../../runtime/use-form.ts';
import { useAppDispatch, useAppSelector } from '../../store.ts';
import { CheckboxGroup } from '../../ui/choices.tsx';
import { SelectField, TextField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Fetched } from '../fetched.tsx';
import { schoolTeachers } from '../school-slices.ts';

interface Props {
  schoolId: number;
  department: Department | undefined;
  departments: Department[];
  onSaved: (id: number) => Promise<void>;
  onClose: () => void;
}

export function DepartmentDialog(props: Props): ReactNode {
  const state = useAppSelector(({ schoolTeachers: teachers }) => teachers);
  return (
    <Fetched source={schoolTeachers} state={state} schoolId={props.schoolId}>
      {({ teachers }) => (
        <Fields {...props} teachers={teachers.filter(({ status }) => status === 'Accepted')} />
      )}
    </Fetched>
  );
}

function Fields({
  schoolId,
  department,
  departments,
  teachers,
  onSaved,
  onClose,
}: Props & { teachers: SchoolTeacher[] }): ReactNode {
  const dispatch = useAppDispatch();
  const form = useForm(
    schoolsApi.saveDepartment,
    {
      id: schoolId,
      departmentId: department?.id,
      name: department?.name ?? '',
      headId: department?.headId ?? null,
      teacherIds: teachers.filter(({ departmentId }) => departmentId === department?.id).map(({ ID }) => ID),
    },
    {
      onSuccess({ id }) {
        onClose();
        void dispatch(schoolTeachers.fetch(schoolId));
        void onSaved(id);
      },
    },
  );
  const options = teachers.map(({ ID, name, departmentId, subjects }) => {
    const elsewhere = departments.find(({ id }) => id === departmentId && id !== department?.id);
    return { value: ID, label: name, hint: elsewhere ? `Now in ${elsewhere.name}` : subjects.join(', ') };
  });
  return (
    <FormDialog
      title={department ? `Edit ${department.name}` : 'Add a department'}
      action="Save department"
      form={form}
      onClose={onClose}
    >
      <TextField label="Name" {...form.field('name')} />
      <SelectField
        label="Head"
        name="headId"
        hint="They can view every class in the department."
        value={String(form.values.headId ?? '')}
        onChange={(chosen) => form.change({ headId: Number(chosen) || null })}
      >
        <option value="">Nobody</option>
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </SelectField>
      <CheckboxGroup
        legend="Teachers, whose classes come with them"
        isWide
        options={options}
        {...form.field('teacherIds')}
      />
    </FormDialog>
  );
}
