import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { statusWording } from '#shared/classrooms/task-rules.ts';
import { type TaskDetail, tasksApi } from '#shared/classrooms/tasks-api.ts';
import { formatDeadline } from '#shared/kit/dates.ts';
import { call } from '../../runtime/api.ts';
import { ConfirmButton } from '../../runtime/confirm-call.tsx';
import { refresh, useAction, useCall } from '../../runtime/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Badge, Card } from '../../ui/surfaces.tsx';
import { LabelledCell, Table } from '../../ui/table.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useFocusOnArrival } from '../../ui/use-focus.ts';
import { useOpened } from '../../ui/use-opened.ts';
import { useClassroom } from '../use-classroom.ts';
import { Completion } from './completion.tsx';
import { EditTaskDialog, ExtensionDialog, taskChanged } from './task-dialogs.tsx';

export function TaskDetails({ taskId, onClose }: { taskId: number; onClose: () => void }): ReactNode {
  const query = useCall(tasksApi.detail, { id: useClassroom().Id, taskId });
  return (
    <>
      <div ref={useFocusOnArrival<HTMLDivElement>()} tabIndex={-1}>
        <Button variant="link" size="sm" onClick={onClose}>
          <ArrowLeft aria-hidden />
          All tasks
        </Button>
      </div>
      <Loaded query={query} what="the task">
        {(task) => (
          <div className="with-aside">
            <Students task={task} />
            <About task={task} onDeleted={onClose} />
          </div>
        )}
      </Loaded>
    </>
  );
}

function Students({ task }: { task: TaskDetail }): ReactNode {
  const { canEdit } = useClassroom();
  const extending = useOpened<TaskDetail['students'][number]>();
  return (
    <Card title={task.title} action={<Completion {...task} />}>
      <Table label="Each student’s progress" stacks>
        <thead>
          <tr>
            <th>Student</th>
            <th>Status</th>
            {task.isOwnLevel && <th>Set at</th>}
            <th>Done</th>
            <th>Quiz score</th>
            <th>Extension</th>
          </tr>
        </thead>
        <tbody>
          {task.students.map((student) => {
            const until = student.extendedTo && formatDeadline(student.extendedTo);
            return (
              <tr key={student.id}>
                <th scope="row">
                  {student.name} {student.isTimed && <Badge>Free time</Badge>}
                </th>
                <td>
                  <Badge tone={statusWording[student.status].tone}>
                    {statusWording[student.status].words}
                  </Badge>
                </td>
                {task.isOwnLevel && <LabelledCell label="Set at">{student.level}</LabelledCell>}
                <LabelledCell label="Done">{`${student.done} of ${student.total}`}</LabelledCell>
                <LabelledCell label="Quiz score">
                  {student.score !== null && `${student.score}%`}
                </LabelledCell>
                <LabelledCell label="Extension">
                  {canEdit ? (
                    <Button
                      variant="link"
                      size="sm"
                      aria-label={`${until ?? 'Extend'} for ${student.name}`}
                      onClick={() => extending.open(student)}
                    >
                      {until ?? 'Extend'}
                    </Button>
                  ) : (
                    until
                  )}
                </LabelledCell>
              </tr>
            );
          })}
        </tbody>
      </Table>
      {task.students.length === 0 && (
        <p className="muted">Nobody has this task yet. Students who join before it is due get it.</p>
      )}
      {task.students.some(({ isTimed }) => isTimed) && (
        <p className="muted small">
          “Free time” marks students with no seat or plan. This task uses their daily free time, so they may
          need more than a day.
        </p>
      )}
      {extending.value && <ExtensionDialog task={task} student={extending.value} onClose={extending.close} />}
    </Card>
  );
}

function About({ task, onDeleted }: { task: TaskDetail; onDeleted: () => void }): ReactNode {
  const { Id, canEdit } = useClassroom();
  const editing = useOpened();
  const input = { id: Id, taskId: task.id };
  const moving = useAction(
    () => call(tasksApi.move, { ...input, days: 7 }),
    (moved) => taskChanged(`Now due ${formatDeadline(moved.dueAt)}`),
  );

  function onDone(): void {
    onDeleted();
    refresh(tasksApi.list);
    toast('Task deleted');
  }

  return (
    <Card title="About this task">
      <dl className="facts">
        <dt>For</dt>
        <dd>{task.audience}</dd>
        <dt>{task.stage === 'scheduled' ? 'Starts' : 'Started'}</dt>
        <dd>{formatDeadline(task.startsAt)}</dd>
        <dt>Due</dt>
        <dd>{formatDeadline(task.dueAt)}</dd>
        <dt>{task.isOwnLevel ? 'Skills' : 'Activities'}</dt>
        <dd className="plain-text">{task.contents.join('\n')}</dd>
        {task.note && <dt>Note</dt>}
        {task.note && <dd className="plain-text">{task.note}</dd>}
      </dl>
      {canEdit && (
        <div className="cluster">
          <Button variant="white" size="sm" onClick={() => editing.open(true)}>
            Edit
          </Button>
          <Button variant="white" size="sm" isBusy={moving.isPending} onClick={() => moving.mutate()}>
            Move on a week
          </Button>
          <ConfirmButton
            look={{ size: 'sm', colour: 'error' }}
            face="Delete"
            title={`Delete ${task.title}?`}
            action="Delete task"
            endpoint={tasksApi.delete}
            input={input}
            onDone={onDone}
          >
            It goes from your students’ lists. Their answers and working grades stay.
          </ConfirmButton>
        </div>
      )}
      {editing.value && <EditTaskDialog task={task} onClose={editing.close} />}
    </Card>
  );
}
