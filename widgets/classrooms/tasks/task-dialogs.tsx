import type { ReactNode } from 'react';
import { type TaskDetail, tasksApi } from '#shared/classrooms/tasks-api.ts';
import { formatDeadline, localDaysLater, toLocalTime } from '#shared/kit/dates.ts';
import { call } from '../../runtime/api.ts';
import { refresh, useAction } from '../../runtime/queries.ts';
import { useForm } from '../../runtime/use-form.ts';
import { Button } from '../../ui/button.tsx';
import { FieldRow, TextAreaField, TextField, TimeField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useClassroom } from '../use-classroom.ts';

interface TaskDialogProps {
  task: TaskDetail;
  onClose: () => void;
}

export function taskChanged(message: string): void {
  refresh(tasksApi.list, tasksApi.detail);
  toast(message);
}

export function EditTaskDialog({ task, onClose }: TaskDialogProps): ReactNode {
  const { id: taskId, title, note } = task;
  const times = { startsAt: toLocalTime(task.startsAt), dueAt: toLocalTime(task.dueAt) };
  const form = useForm(
    tasksApi.change,
    { id: useClassroom().Id, taskId, title, note, ...times },
    { onSuccess: () => (onClose(), taskChanged('Task saved')) },
  );
  return (
    <FormDialog title="Edit task" action="Save" form={form} onClose={onClose}>
      <TextField label="Title" autoComplete="off" {...form.field('title')} />
      <TextAreaField label="Note to students" rows={3} {...form.field('note')} />
      <FieldRow>
        {task.stage === 'scheduled' && <TimeField label="Starts" {...form.field('startsAt')} />}
        <TimeField label="Due" {...form.field('dueAt')} />
      </FieldRow>
    </FormDialog>
  );
}

export function ExtensionDialog({
  task,
  student,
  onClose,
}: TaskDialogProps & { student: TaskDetail['students'][number] }): ReactNode {
  const input = { id: useClassroom().Id, taskId: task.id, studentId: student.id };
  const suggested = localDaysLater(toLocalTime(task.dueAt), 2);
  const done = (message: string): void => (onClose(), taskChanged(message));
  const form = useForm(
    tasksApi.extend,
    { ...input, dueAt: student.extendedTo ? toLocalTime(student.extendedTo) : suggested },
    { onSuccess: () => done('Extension saved') },
  );
  const removing = useAction(
    () => call(tasksApi.extend, { ...input, dueAt: null }),
    () => done('Extension removed'),
  );
  return (
    <FormDialog title={`More time for ${student.name}`} action="Save extension" form={form} onClose={onClose}>
      <p className="muted">{`For the others, it is due ${formatDeadline(task.dueAt)}.`}</p>
      <TimeField label="Due" {...form.field('dueAt')} />
      {student.extendedTo && (
        <div>
          <Button variant="link" size="sm" isBusy={removing.isPending} onClick={() => removing.mutate()}>
            Remove the extension
          </Button>
        </div>
      )}
    </FormDialog>
  );
}
