import { ClipboardList } from 'lucide-react';
import type { ReactNode } from 'react';
import { tasksApi, type TaskSummary } from '#shared/classrooms/tasks-api.ts';
import { formatDeadline } from '#shared/kit/dates.ts';
import { useCall } from '../../runtime/queries.ts';
import { useDialogValue } from '../../runtime/use-address.ts';
import { Button } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Card, EmptyState, Row } from '../../ui/surfaces.tsx';
import { showDialog } from '../class-dialogs.tsx';
import { useClassroom } from '../use-classroom.ts';
import { Completion } from './completion.tsx';
import { TaskDetails } from './task-details.tsx';

const stages: { stage: TaskSummary['stage']; title: string }[] = [
  { stage: 'open', title: 'Under way' },
  { stage: 'scheduled', title: 'Coming up' },
  { stage: 'past', title: 'Past' },
];

export function TasksTab({ firstData }: { firstData: TaskSummary[] | undefined }): ReactNode {
  const query = useCall(tasksApi.list, { id: useClassroom().Id }, firstData);
  const opened = useDialogValue('task');
  if (opened.value) return <TaskDetails taskId={Number(opened.value)} onClose={opened.close} />;
  return (
    <Loaded query={query} what="the tasks">
      {(tasks) => (
        <>
          {tasks.length === 0 && <NoTasks />}
          {stages.map(({ stage, title }) => {
            const listed = tasks.filter((task) => task.stage === stage);
            return (
              listed.length > 0 && (
                <Tasks
                  key={stage}
                  title={title}
                  tasks={stage === 'past' ? listed.toReversed() : listed}
                  onOpen={opened.open}
                />
              )
            );
          })}
        </>
      )}
    </Loaded>
  );
}

function Tasks({
  title,
  tasks,
  onOpen,
}: {
  title: string;
  tasks: TaskSummary[];
  onOpen: (id: string) => void;
}): ReactNode {
  return (
    <Card title={title}>
      <ul className="rows">
        {tasks.map((task) => (
          <Row key={task.id} title={task.title} detail={facts(task)} onOpen={() => onOpen(String(task.id))}>
            {task.stage !== 'scheduled' && <Completion {...task} />}
          </Row>
        ))}
      </ul>
    </Card>
  );
}

function facts({ audience, isOwnLevel, stage, startsAt, dueAt }: TaskSummary): string {
  return [
    audience,
    isOwnLevel && 'each at their own level',
    stage === 'scheduled' && `starts ${formatDeadline(startsAt)}`,
    `due ${formatDeadline(dueAt)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function NoTasks(): ReactNode {
  return (
    <EmptyState
      icon={ClipboardList}
      title="No tasks yet"
      text="A task appears on each student’s home page, and you see here who has done it."
    >
      {useClassroom().canEdit && (
        <Button onClick={() => showDialog({ name: 'set-work', suggestsFirstSkill: true })}>
          Set the first task
        </Button>
      )}
    </EmptyState>
  );
}
