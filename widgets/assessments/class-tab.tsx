import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Allowance, sittingsApi } from '#shared/assessments/sittings-api.ts';
import { assessmentsUrl } from '#shared/assessments/urls.ts';
import { StudentPicker } from '../classrooms/students/student-picker.tsx';
import { useClassroom } from '../classrooms/use-classroom.ts';
import { call } from '../runtime/api.ts';
import { refresh, useAction, useCall } from '../runtime/queries.ts';
import { useForm } from '../runtime/use-form.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { NumberField } from '../ui/field.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Card, EmptyState, Row } from '../ui/surfaces.tsx';
import { useOpened } from '../ui/use-opened.ts';
import { Markbook } from './markbook.tsx';
import { SittingRows } from './sitting-rows.tsx';

export function AssessmentsTab(): ReactNode {
  const { Id: id, canEdit } = useClassroom();
  const setOne = canEdit && (
    <LinkButton variant="white" size="sm" href={assessmentsUrl}>
      Set an assessment
    </LinkButton>
  );
  return (
    <Loaded query={useCall(sittingsApi.ofClass, { id })} what="the assessments">
      {(sittings) => (
        <>
          <div className="with-aside">
            {sittings.length === 0 ? (
              <EmptyState
                icon={FileText}
                title="No assessments yet"
                text="Make a paper and schedule it for this class. Its results then fill the markbook here."
              >
                {setOne}
              </EmptyState>
            ) : (
              <Card title="Sittings" action={setOne}>
                <SittingRows sittings={sittings} />
              </Card>
            )}
            <ExtraTime />
          </div>
          {sittings.length > 0 && <Markbook />}
        </>
      )}
    </Loaded>
  );
}

function ExtraTime(): ReactNode {
  const { Id: id, canEdit } = useClassroom();
  const { data: students = [] } = useCall(sittingsApi.allowances, { id });
  const adding = useOpened();
  const removing = useAction(
    (studentId: number) => call(sittingsApi.setAllowance, { id, studentIds: [studentId], minutesPerHour: 0 }),
    () => refresh(sittingsApi.allowances),
  );
  const add = canEdit && (
    <Button variant="white" size="sm" onClick={() => adding.open(true)}>
      Give extra time
    </Button>
  );
  return (
    <Card title="Extra time" action={add}>
      <p className="muted small">
        It is added to each of this class’s sittings. The reason is never recorded.
      </p>
      <ul className="rows">
        {students
          .filter(({ minutesPerHour }) => minutesPerHour > 0)
          .map(({ studentId, name, minutesPerHour }) => (
            <Row key={studentId} title={name} detail={`${minutesPerHour} minutes an hour`}>
              {canEdit && (
                <Button
                  variant="link"
                  size="sm"
                  aria-label={`Remove extra time for ${name}`}
                  onClick={() => removing.mutate(studentId)}
                >
                  Remove
                </Button>
              )}
            </Row>
          ))}
      </ul>
      {adding.value && <ExtraTimeDialog students={students} onClose={adding.close} />}
    </Card>
  );
}

function ExtraTimeDialog({ students, onClose }: { students: Allowance[]; onClose: () => void }): ReactNode {
  const form = useForm(
    sittingsApi.setAllowance,
    { id: useClassroom().Id, studentIds: [] as number[], minutesPerHour: 10 },
    { onSuccess: () => (onClose(), refresh(sittingsApi.allowances)) },
  );
  return (
    <FormDialog title="Give extra time" action="Save" form={form} onClose={onClose}>
      <StudentPicker
        students={students.map(({ studentId, name }) => ({ id: studentId, name }))}
        {...form.field('studentIds')}
      />
      <NumberField label="Minutes for each hour" hint="It is usually 10." {...form.field('minutesPerHour')} />
    </FormDialog>
  );
}
