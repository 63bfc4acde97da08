import type { ReactNode } from 'react';
import { schoolsApi, type SchoolTeacher } from '#shared/schools/api.ts';
import { useForm } from '../../runtime/use-form.ts';
import { useAppDispatch, useAppSelector } from '../../store.ts';
import { SelectField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { toast } from '../../ui/toasts.tsx';
import { Fetched } from '../fetched.tsx';
import { schoolOverview, teacherStatusSet } from '../school-slices.ts';

interface Props {
  schoolId: number;
  teacher: SchoolTeacher;
  teachers: SchoolTeacher[];
  onClose: () => void;
}

export function RemoveDialog({ schoolId, teacher: { ID, name }, teachers, onClose }: Props): ReactNode {
  const dispatch = useAppDispatch();
  const school = useAppSelector((state) => state.school);
  const form = useForm(
    schoolsApi.setStatus,
    {
      id: schoolId,
      teacherId: ID,
      status: 'Removed' as const,
      successors: [] as { classroomId: number; teacherId: number }[],
    },
    {
      onSuccess({ status }) {
        onClose();
        dispatch(teacherStatusSet({ ID, status }));
        void dispatch(schoolOverview.fetch(schoolId));
        toast(`${name} is removed`);
      },
    },
  );
  const { successors } = form.values;
  const colleagues = teachers.filter((other) => other.status === 'Accepted' && other.ID !== ID);

  function successorField({ id, name: className }: { id: number; name: string }): ReactNode {
    const chosen =
      successors.find(({ classroomId }) => classroomId === id)?.teacherId ??
      colleagues.find(({ isYou }) => isYou)?.ID;
    const others = successors.filter(({ classroomId }) => classroomId !== id);
    return (
      <SelectField
        key={id}
        name={`successor-${id}`}
        label={`${className} goes to`}
        value={String(chosen)}
        onChange={(teacherId) =>
          form.change({ successors: [...others, { classroomId: id, teacherId: Number(teacherId) }] })
        }
      >
        {colleagues.map((colleague) => (
          <option key={colleague.ID} value={colleague.ID}>
            {colleague.name}
          </option>
        ))}
      </SelectField>
    );
  }

  return (
    <FormDialog title={`Remove ${name}?`} action="Remove teacher" isDestructive form={form} onClose={onClose}>
      <p>
        They keep their account, but are no longer verified, and lose your school’s classes. Students keep all
        their work. If they have a plan of their own, it carries on until they stop it.
      </p>
      <Fetched source={schoolOverview} state={school} schoolId={schoolId}>
        {({ departmentClasses }) =>
          Object.values(departmentClasses)
            .flat()
            .filter(({ teacherId }) => teacherId === ID)
            .map(successorField)
        }
      </Fetched>
    </FormDialog>
  );
}
