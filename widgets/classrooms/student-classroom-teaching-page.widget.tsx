import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { accountApi } from '#shared/account/api.ts';
import { badgeFor, isDone, progressInWords } from '#shared/classrooms/task-rules.ts';
import { tasksApi } from '#shared/classrooms/tasks-api.ts';
import { taskUrl } from '#shared/classrooms/urls.ts';
import { studentClassWidget } from '#shared/classrooms/widgets.ts';
import { formatDeadline } from '#shared/kit/dates.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { StudentAssessments } from '../assessments/student-assessments.tsx';
import { OpenGame } from '../games/open-game.tsx';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { refresh, useAction, useCall } from '../runtime/queries.ts';
import { useQueryValue, useReturnToTab } from '../runtime/use-address.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { CopyField } from '../ui/copy-field.tsx';
import { Pills } from '../ui/pills.tsx';
import { Badge, Card, Row } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';

export const widget = defineWidget(studentClassWidget, StudentClass);

function StudentClass({ classroomId, tasks: firstData }: PropsOf<typeof studentClassWidget>): ReactNode {
  const { data: tasks = [] } = useCall(tasksApi.ofStudent, { id: classroomId }, firstData);
  const [asked, setShown] = useQueryValue('show');
  const [owed, finished] = [tasks.filter((task) => !isDone(task)), tasks.filter(isDone).reverse()];
  const shown = asked === 'done' ? finished : owed;
  const options = [
    { value: 'to-do', label: `To do (${owed.length})` },
    { value: 'done', label: `Done (${finished.length})` },
  ];
  useReturnToTab(() => refresh(tasksApi.ofStudent));
  return (
    <div className="stack">
      <OpenGame classroomId={classroomId} />
      <Card
        title="Tasks"
        action={<Pills label="Show" options={options} value={asked ?? 'to-do'} onChange={setShown} />}
      >
        {shown.length === 0 && (
          <p className="muted">
            {asked === 'done'
              ? 'Tasks that you finish are kept here.'
              : 'Nothing is due. You can practise any of the class’s standards.'}
          </p>
        )}
        <ul className="rows">
          {shown.map((task) => (
            <Row
              key={task.id}
              title={task.title}
              url={taskUrl(task)}
              detail={`Due ${formatDeadline(task.dueAt)} · ${progressInWords(task)}`}
            >
              <Badge tone={badgeFor(task).tone}>{badgeFor(task).words}</Badge>
            </Row>
          ))}
        </ul>
      </Card>
      <StudentAssessments classroomId={classroomId} />
      <CalendarFeed />
    </div>
  );
}

function CalendarFeed(): ReactNode {
  const feed = useAction(
    (replace: boolean) => call(accountApi.calendarFeed, { replace }),
    (_, replace) => replace && toast('The old calendar link no longer works'),
  );
  const url = feed.data?.url;
  return (
    <Card title="Due dates in your calendar">
      <p className="muted">
        Subscribe once, and the work from all your classes appears in Google, Outlook or Apple Calendar.
      </p>
      {url && <CopyField key={url} label="Calendar link" link={url} />}
      {url && (
        <p className="muted small">
          Paste it where your calendar says “From URL” or “Subscribe”. Anyone with the link can see your
          tasks’ titles and due times.
        </p>
      )}
      <div className="cluster">
        <Button variant="white" isBusy={feed.isPending} onClick={() => feed.mutate(url !== undefined)}>
          {!url && <CalendarPlus aria-hidden />}
          {url ? 'Replace the link' : 'Get my calendar link'}
        </Button>
        {url && (
          <LinkButton variant="white" href={url.replace(/^https?/, 'webcal')}>
            Open in my calendar
          </LinkButton>
        )}
      </div>
    </Card>
  );
}
