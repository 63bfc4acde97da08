import type { ReactNode } from 'react';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { rosterApi } from '#shared/classrooms/roster-api.ts';
import type { Classroom } from '#shared/classrooms/schemas.ts';
import { counted } from '#shared/kit/text.ts';
import { toldApart } from '#shared/members/names.ts';
import { useCall } from '../../runtime/queries.ts';
import { CheckboxGroup } from '../../ui/choices.tsx';
import { SelectField } from '../../ui/field.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { StudentPicker } from '../students/student-picker.tsx';

export interface Audience {
  groupId?: number;
  studentIds?: number[];
  alsoClassroomIds: number[];
}

interface AudiencePickerProps {
  classroom: Classroom;
  audience: Audience;
  onChange: (audience: Audience) => void;
}

export function AudiencePicker({
  classroom,
  audience: { groupId, studentIds, alsoClassroomIds },
  onChange,
}: AudiencePickerProps): ReactNode {
  const { data: groups = [] } = useCall(rosterApi.groups, { id: classroom.Id });
  const others = (useCall(classroomsApi.dashboardInfo, {}).data?.classrooms ?? []).filter(
    ({ Id, accessType, isArchived }) => Id !== classroom.Id && accessType !== 'viewer' && !isArchived,
  );
  const kind = studentIds ? 'students' : String(groupId ?? 'class');
  const choose = (next: string): void =>
    onChange({
      groupId: Number(next) || undefined,
      studentIds: next === 'students' ? [] : undefined,
      alsoClassroomIds: [],
    });
  return (
    <>
      <SelectField label="For" name="audience" value={kind} onChange={choose}>
        <option value="class">{`The whole class (${classroom.studentCount})`}</option>
        {groups.map(({ id, name, studentIds: members }) => (
          <option key={id} value={id}>{`${name} (${counted(members.length, 'student')})`}</option>
        ))}
        <option value="students">Chosen students</option>
      </SelectField>
      {studentIds && (
        <ChosenStudents
          classroomId={classroom.Id}
          value={studentIds}
          onChange={(chosen) => onChange({ studentIds: chosen, alsoClassroomIds })}
        />
      )}
      {kind === 'class' && others.length > 0 && (
        <CheckboxGroup
          legend="Also for"
          name="alsoClassroomIds"
          options={others.map(({ Id, classroomName }) => ({ value: Id, label: classroomName }))}
          value={alsoClassroomIds}
          onChange={(ids) => onChange({ alsoClassroomIds: ids })}
        />
      )}
    </>
  );
}

function ChosenStudents({
  classroomId,
  ...field
}: {
  classroomId: number;
  value: number[];
  onChange: (ids: number[]) => void;
}): ReactNode {
  return (
    <Loaded query={useCall(classroomsApi.students, { id: classroomId })} what="the students">
      {(students) => <StudentPicker students={toldApart(students)} name="studentIds" {...field} />}
    </Loaded>
  );
}
