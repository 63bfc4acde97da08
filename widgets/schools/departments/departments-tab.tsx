import { Building2 } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  type ClassSummary,
  type Department,
  noDepartment,
  type SchoolOverview,
  schoolsApi,
} from '#shared/schools/api.ts';
import { commonTestsCall } from '#shared/assessments/common-tests-api.ts';
import { call } from '../../runtime/api.ts';
import { ConfirmButton } from '../../runtime/confirm-call.tsx';
import { refresh, useAction } from '../../runtime/queries.ts';
import { useAppDispatch, useAppSelector } from '../../store.ts';
import { Button } from '../../ui/button.tsx';
import { Pills } from '../../ui/pills.tsx';
import { Card, EmptyState } from '../../ui/surfaces.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useOpened } from '../../ui/use-opened.ts';
import { Fetched } from '../fetched.tsx';
import { departmentChosen, departmentTeachers, schoolOverview } from '../school-slices.ts';
import { ClassUse, ExportMenu } from '../use-tables.tsx';
import { CommonTests } from './common-tests.tsx';
import { DepartmentDialog } from './department-dialog.tsx';

interface Props {
  schoolId: number;
  overview: SchoolOverview;
  isAdmin: boolean;
}

export function DepartmentsTab({ schoolId, overview, isAdmin }: Props): ReactNode {
  const dispatch = useAppDispatch();
  const currentId = useAppSelector((state) => state.school.currentDepartmentId);
  const editing = useOpened<Department | 'new'>();
  const { departments } = overview.overviewInfo;
  const current = departments.find(({ id }) => id === currentId);
  const named = departments.filter(({ id }) => id !== noDepartment);

  async function reload(shownId?: number): Promise<void> {
    refresh(commonTestsCall);
    await Promise.all([
      dispatch(schoolOverview.fetch(schoolId)),
      dispatch(departmentTeachers.fetch(schoolId)),
    ]);
    if (shownId) dispatch(departmentChosen(shownId));
  }

  const addButton = isAdmin && <Button onClick={() => editing.open('new')}>Add a department</Button>;
  const placer = (classroom: ClassSummary): ReactNode => (
    <Placer
      schoolId={schoolId}
      classroom={classroom}
      departments={named.filter(({ id }) => id !== currentId)}
      onMoved={reload}
    />
  );
  return (
    <>
      {named.length === 0 ? (
        <EmptyState
          icon={Building2}
          title="No departments yet"
          text="A department’s head can view all its classes, check their marking and compare their common tests."
        >
          {addButton}
        </EmptyState>
      ) : (
        <div className="spread">
          <Pills
            label="Department"
            options={departments.map(({ id, name }) => ({ value: id, label: name }))}
            value={currentId ?? noDepartment}
            onChange={(id) => dispatch(departmentChosen(id))}
          />
          {addButton || <ExportMenu schoolId={schoolId} />}
        </div>
      )}
      {current && current.id !== noDepartment && (
        <People
          schoolId={schoolId}
          department={current}
          onEdit={isAdmin ? () => editing.open(current) : undefined}
          onDeleted={() => void reload()}
        />
      )}
      {current && (
        <Card title={current.id === noDepartment ? 'Classes in no department' : 'Classes'}>
          <ClassUse
            classes={overview.departmentClasses[current.id] ?? []}
            placer={isAdmin && named.some(({ id }) => id !== currentId) ? placer : undefined}
          />
        </Card>
      )}
      {current && current.id !== noDepartment && (
        <CommonTests schoolId={schoolId} departmentId={current.id} />
      )}
      {editing.value && (
        <DepartmentDialog
          schoolId={schoolId}
          department={editing.value === 'new' ? undefined : editing.value}
          departments={named}
          onSaved={reload}
          onClose={editing.close}
        />
      )}
    </>
  );
}

interface PeopleProps {
  schoolId: number;
  department: Department;
  onEdit: (() => void) | undefined;
  onDeleted: () => void;
}

function People({ schoolId, department: { id, name, headName }, onEdit, onDeleted }: PeopleProps): ReactNode {
  const state = useAppSelector(({ departments }) => departments);
  const actions = onEdit && (
    <div className="cluster">
      <Button variant="white" size="sm" aria-label={`Edit ${name}`} onClick={onEdit}>
        Edit
      </Button>
      <ConfirmButton
        look={{ size: 'sm' }}
        label={`Delete ${name}`}
        title={`Delete ${name}?`}
        action="Delete"
        endpoint={schoolsApi.deleteDepartment}
        input={{ id: schoolId, departmentId: id }}
        onDone={onDeleted}
      >
        Its teachers and classes stay, in no department. Its head can no longer view them.
      </ConfirmButton>
    </div>
  );
  return (
    <Card title={name} action={actions}>
      <Fetched source={departmentTeachers} state={state} schoolId={schoolId}>
        {({ departments }) => (
          <dl className="facts">
            <dt>Head</dt>
            <dd>{headName ?? 'Nobody yet'}</dd>
            <dt>Teachers</dt>
            <dd>{departments[id]?.teachers.map((teacher) => teacher.name).join(', ') || 'Nobody yet'}</dd>
          </dl>
        )}
      </Fetched>
    </Card>
  );
}

interface PlacerProps {
  schoolId: number;
  classroom: ClassSummary;
  departments: Department[];
  onMoved: () => Promise<void>;
}

function Placer({ schoolId, classroom, departments, onMoved }: PlacerProps): ReactNode {
  const moving = useAction(
    ({ id }: Department) =>
      call(schoolsApi.placeClass, { id: schoolId, classroomId: classroom.id, departmentId: id }),
    (_, { name }) => (void onMoved(), toast(`${classroom.name} is now in ${name}`)),
  );
  return (
    <select
      className="control"
      aria-label={`Move ${classroom.name} to`}
      value=""
      onChange={({ target }) =>
        departments.filter(({ id }) => String(id) === target.value).forEach((chosen) => moving.mutate(chosen))
      }
    >
      <option value="">Move to…</option>
      {departments.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}
