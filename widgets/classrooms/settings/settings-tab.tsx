import type { ReactNode } from 'react';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { teachersApi } from '#shared/classrooms/teachers-api.ts';
import { breadcrumbs } from '../../account/breadcrumbs-slice.ts';
import { call } from '../../runtime/api.ts';
import { ConfirmButton } from '../../runtime/confirm-call.tsx';
import { useAction } from '../../runtime/queries.ts';
import { useForm } from '../../runtime/use-form.ts';
import { useAppDispatch } from '../../store.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { Card, Row } from '../../ui/surfaces.tsx';
import { useClassChanged, useClassroom, useClassroomRefresh } from '../use-classroom.ts';
import { Joining } from './joining.tsx';
import { Teachers } from './teachers.tsx';
import { TutorSetting } from './tutor.tsx';

export function SettingsTab(): ReactNode {
  const { canEdit } = useClassroom();
  return (
    <div className="with-aside">
      <div className="stack">
        <Teachers />
        <Finishing />
      </div>
      {canEdit && (
        <div className="stack">
          <Rename />
          <Joining />
          <TutorSetting />
        </div>
      )}
    </div>
  );
}

function Rename(): ReactNode {
  const dispatch = useAppDispatch();
  const changed = useClassChanged();
  const { Id, classroomName } = useClassroom();
  const form = useForm(
    classroomsApi.rename,
    { id: Id, name: classroomName },
    {
      draft: `class-name:${Id}`,
      onSuccess(renamed) {
        changed(renamed, 'Class renamed');
        dispatch(breadcrumbs.update({ id: 'classroom', label: renamed.classroomName }));
        document.title = `${renamed.classroomName} · Fernpath`;
      },
    },
  );
  return (
    <Card title="Name">
      <Form state={form}>
        <TextField label="Class name" autoComplete="off" {...form.field('name')} />
        <div>
          <Button type="submit" variant="white" isBusy={form.isSending}>
            Rename
          </Button>
        </div>
      </Form>
    </Card>
  );
}

function Finishing(): ReactNode {
  const { Id: id, classroomName, isArchived, isOwner } = useClassroom();
  const changed = useClassChanged();
  const reload = useClassroomRefresh();
  const archiving = useAction(
    () => call(classroomsApi.archive, { id, isArchived: !isArchived }),
    (classroom) => {
      changed(classroom, classroom.isArchived ? 'Class archived' : 'Class brought back');
      reload();
    },
  );
  const goHome = (): void => location.assign('/classrooms');
  return (
    <Card title="Finishing with this class">
      <ul className="rows">
        {isOwner && (
          <Row
            title="Archive"
            detail="For the end of the year. It becomes read-only and frees its seats, and you can still copy it."
          >
            <Button variant="white" isBusy={archiving.isPending} onClick={() => archiving.mutate()}>
              {isArchived ? 'Bring it back' : 'Archive class'}
            </Button>
          </Row>
        )}
        <Row
          title="Leave"
          detail={
            isOwner
              ? 'If you are its only owner, hand it over first.'
              : 'It carries on with its other teachers.'
          }
        >
          <ConfirmButton
            title={`Leave ${classroomName}?`}
            action="Leave class"
            endpoint={teachersApi.leave}
            input={{ id }}
            onDone={goHome}
          >
            You will no longer see it or its students, unless an owner gives you access again.
          </ConfirmButton>
        </Row>
        {isOwner && (
          <Row title="Remove" detail="For a class made by mistake. You can restore it for 30 days.">
            <ConfirmButton
              look={{ colour: 'error' }}
              title={`Remove ${classroomName}?`}
              action="Remove class"
              endpoint={classroomsApi.remove}
              input={{ id }}
              onDone={goHome}
            >
              It goes for all its teachers and students, with its tasks. Students keep their accounts and
              work. You can restore it from your Classes page for 30 days.
            </ConfirmButton>
          </Row>
        )}
      </ul>
    </Card>
  );
}
