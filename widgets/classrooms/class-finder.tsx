import type { ReactNode } from 'react';
import { classroomsApi } from '#shared/classrooms/api.ts';
import type { Classroom } from '#shared/classrooms/schemas.ts';
import { useCall } from '../runtime/queries.ts';
import { type FieldState, SelectField } from '../ui/field.tsx';
import { JoinCodeField } from './join-code-field.tsx';

interface ClassFinderProps {
  label: string;
  own?: Classroom[];
  classroom: FieldState<number | undefined>;
  joinCode: FieldState<string>;
}

/** Picks one of the teacher's classes or their school's, or takes the join code of any other. */
export function ClassFinder({ label, own = [], classroom, joinCode }: ClassFinderProps): ReactNode {
  const { data: colleagues = [] } = useCall(classroomsApi.schoolClasses, {});
  const options = [
    ...own.map(({ Id, classroomName }) => ({ id: Id, name: classroomName })),
    ...colleagues.map(({ id, classroomName, teacherName }) => ({
      id,
      name: `${classroomName} (${teacherName})`,
    })),
  ];
  return (
    <>
      {options.length > 0 && (
        <SelectField
          label={label}
          {...classroom}
          value={String(classroom.value ?? '')}
          onChange={(id) => classroom.onChange(Number(id) || undefined)}
        >
          <option value="">Choose a class, or enter its code below</option>
          {options.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
      {!classroom.value && (
        <JoinCodeField hint="Six letters and numbers, from the class’s teacher." {...joinCode} />
      )}
    </>
  );
}
