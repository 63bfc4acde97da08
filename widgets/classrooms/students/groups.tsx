import type { ReactNode } from 'react';
import { rosterApi } from '#shared/classrooms/roster-api.ts';
import type { StudentGroup } from '#shared/classrooms/schemas.ts';
import { ConfirmButton } from '../../runtime/confirm-call.tsx';
import { refresh, useCall } from '../../runtime/queries.ts';
import { useForm } from '../../runtime/use-form.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Card, Row } from '../../ui/surfaces.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useOpened } from '../../ui/use-opened.ts';
import { type NamedStudent, useClassroom } from '../use-classroom.ts';
import { StudentPicker } from './student-picker.tsx';

type GroupDraft = Omit<StudentGroup, 'id'> & { id?: number };

export function Groups({ students }: { students: NamedStudent[] }): ReactNode {
  const { Id, canEdit } = useClassroom();
  const editing = useOpened<GroupDraft>();
  const add = canEdit && (
    <Button variant="white" size="sm" onClick={() => editing.open({ name: '', studentIds: [] })}>
      New group
    </Button>
  );
  const namesIn = ({ studentIds }: StudentGroup): string =>
    students.flatMap(({ id, name }) => (studentIds.includes(id) ? name : [])).join(', ');
  return (
    <Card title="Groups" action={add}>
      <Loaded query={useCall(rosterApi.groups, { id: Id })} what="the groups">
        {(groups) => (
          <>
            {groups.length === 0 && (
              <p className="muted small">
                A group lets you set work for the same few students again. Students do not see its name.
              </p>
            )}
            <ul className="rows">
              {groups.map((group) => (
                <Row
                  key={group.id}
                  title={group.name}
                  detail={namesIn(group)}
                  onOpen={canEdit ? () => editing.open(group) : undefined}
                >
                  {canEdit && (
                    <ConfirmButton
                      look={{ variant: 'link', size: 'sm' }}
                      face="Delete"
                      label={`Delete ${group.name}`}
                      title={`Delete the group ${group.name}?`}
                      action="Delete group"
                      endpoint={rosterApi.deleteGroup}
                      input={{ id: Id, groupId: group.id }}
                      onDone={() => groupsChanged('Group deleted')}
                    >
                      Its students stay in the class, and keep their tasks.
                    </ConfirmButton>
                  )}
                </Row>
              ))}
            </ul>
          </>
        )}
      </Loaded>
      {editing.value && <GroupDialog students={students} group={editing.value} onClose={editing.close} />}
    </Card>
  );
}

export function GroupDialog({
  students,
  group,
  onSaved,
  onClose,
}: {
  students: NamedStudent[];
  group: GroupDraft;
  onSaved?: () => void;
  onClose: () => void;
}): ReactNode {
  const form = useForm(
    rosterApi.saveGroup,
    { id: useClassroom().Id, groupId: group.id, name: group.name, studentIds: group.studentIds },
    {
      onSuccess() {
        onClose();
        onSaved?.();
        groupsChanged('Group saved');
      },
    },
  );
  return (
    <FormDialog
      title={group.id ? 'Edit group' : 'New group'}
      action="Save group"
      form={form}
      onClose={onClose}
    >
      <TextField label="Group name" hint="Only teachers see it." autoComplete="off" {...form.field('name')} />
      <StudentPicker students={students} {...form.field('studentIds')} />
    </FormDialog>
  );
}

function groupsChanged(message: string): void {
  refresh(rosterApi.groups);
  toast(message);
}
