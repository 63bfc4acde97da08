import type { ReactNode } from 'react';
import { classroomsApi } from '#shared/classrooms/api.ts';
import type { Classroom } from '#shared/classrooms/schemas.ts';
import { classStandardsApi } from '#shared/classrooms/standards-api.ts';
import { teachingUrl } from '#shared/curriculum/urls.ts';
import { call } from '../runtime/api.ts';
import { ConfirmButton } from '../runtime/confirm-call.tsx';
import { refresh, useAction, useCall } from '../runtime/queries.ts';
import { useForm } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { Checkbox } from '../ui/choices.tsx';
import { Form } from '../ui/form.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Badge, Card, Row } from '../ui/surfaces.tsx';
import { type PickedStandards, StandardPicker } from './standard-picker.tsx';
import { useClassChanged, useClassroom } from './use-classroom.ts';

export function StandardsTab(): ReactNode {
  const { standardsInfo, canEdit } = useClassroom();
  return (
    <div className="with-aside">
      <Card title="This class’s standards">
        <p className="muted">
          {standardsInfo.length === 0 ? 'None yet. Standards that you add appear' : 'These appear'} on your
          students’ home pages, and you see their work in these only. Open one for its lesson sequence.
        </p>
        <ul className="rows wrapping">
          {standardsInfo.map((standard) => (
            <Standard key={standard.ID} {...standard} />
          ))}
        </ul>
      </Card>
      {canEdit && <AddStandards />}
    </div>
  );
}

function Standard({
  ID,
  label,
  title,
  number,
  hasLessons,
  isInInsights,
}: Classroom['standardsInfo'][number]): ReactNode {
  const { Id, classroomName, canEdit } = useClassroom();
  const changed = useClassChanged();
  const input = { id: Id, standardId: ID };
  const showing = useAction(
    (isShown: boolean) =>
      call(isShown ? classStandardsApi.showInInsights : classStandardsApi.hideFromInsights, input),
    (classroom, isShown) =>
      changed(classroom, `${label} is ${isShown ? 'shown in' : 'left out of'} insights`),
  );

  function onRemoved(classroom: Classroom): void {
    changed(classroom, 'Standard removed');
    refresh(classStandardsApi.addable);
  }

  return (
    <Row title={label} url={teachingUrl({ number })} detail={title}>
      <div className="cluster end">
        {!hasLessons && <Badge>No lessons</Badge>}
        {canEdit && hasLessons && (
          <Checkbox
            name={`insights-${ID}`}
            label={
              <>
                <span className="visually-hidden">{label}: </span>Show in insights
              </>
            }
            value={showing.isPending ? showing.variables : isInInsights}
            onChange={showing.mutate}
          />
        )}
        {canEdit && (
          <ConfirmButton
            look={{ variant: 'link', size: 'sm' }}
            label={`Remove ${label}`}
            title={`Remove ${label} from ${classroomName}?`}
            action="Remove"
            endpoint={classStandardsApi.remove}
            input={input}
            onDone={onRemoved}
          >
            You will no longer see students’ work in it, and its tasks are hidden from you and from them.
            Nothing is deleted: add it again and it all returns.
          </ConfirmButton>
        )}
      </div>
    </Row>
  );
}

function AddStandards(): ReactNode {
  const { Id, subjectAreaId } = useClassroom();
  const changed = useClassChanged();
  const initial: PickedStandards & { id: number } = {
    id: Id,
    subjectAreaId: subjectAreaId ?? undefined,
    standards: [],
  };
  const form = useForm(classroomsApi.addStandards, initial, {
    onSuccess(classroom) {
      changed(classroom, 'Standards added');
      form.change({ standards: [] });
      refresh(classStandardsApi.addable);
    },
  });
  return (
    <Card title="Add standards">
      <Form state={form}>
        <Loaded query={useCall(classStandardsApi.addable, { id: Id })} what="the subjects">
          {(areas) => <StandardPicker areas={areas} picked={form.values} onChange={form.change} />}
        </Loaded>
        <Button type="submit" isBusy={form.isSending}>
          Add to class
        </Button>
      </Form>
    </Card>
  );
}
