import type { ReactNode } from 'react';
import { assessmentBadge } from '#shared/assessments/results.ts';
import type { StudentAssessment } from '#shared/assessments/sit-api.ts';
import { sitUrl } from '#shared/assessments/urls.ts';
import { badgeFor, isDone, progressInWords } from '#shared/classrooms/task-rules.ts';
import type { StudentTask } from '#shared/classrooms/tasks-api.ts';
import { taskUrl } from '#shared/classrooms/urls.ts';
import { counted, inWords } from '#shared/kit/text.ts';
import { Badge } from '../parts/badge.tsx';
import { Row } from '../parts/row.tsx';

const mostShown = 6;

export function dueSummary(tasks: StudentTask[]): string | undefined {
  const owed = tasks.filter((task) => !isDone(task));
  const overdue = owed.filter(({ status }) => status === 'overdue').length;
  if (owed.length === 0) return undefined;
  const toDo = `${inWords(counted(owed.length, 'task'))} from your teachers to do.`;
  return overdue === 0 ? toDo : `${toDo} ${inWords(counted(overdue, 'is', 'are'))} overdue.`;
}

export function DueWork({
  tasks,
  assessments,
}: {
  tasks: StudentTask[];
  assessments: StudentAssessment[];
}): ReactNode {
  const owed = tasks.filter((task) => !isDone(task));
  if (tasks.length + assessments.length === 0) return null;
  return (
    <section className="card">
      <h2>From your teachers</h2>
      {owed.length + assessments.length === 0 && <p className="muted">You are up to date. Ka pai!</p>}
      <ul className="rows">
        {assessments.filter(({ state }) => state !== 'released').map(assessmentRow)}
        {owed.slice(0, mostShown).map((task) => (
          <Row
            key={task.id}
            title={task.title}
            url={taskUrl(task)}
            detail={`${task.classroomName} · ${progressInWords(task)}`}
          >
            <Badge {...badgeFor(task)} />
          </Row>
        ))}
        {assessments.filter(({ state }) => state === 'released').map(assessmentRow)}
      </ul>
      {owed.length > mostShown && (
        <p className="card-action small">
          <a href="/classes">{`${owed.length - mostShown} more in your classes`}</a>
        </p>
      )}
    </section>
  );
}

function assessmentRow(assessment: StudentAssessment): ReactNode {
  const { id, title, classroomName, detail } = assessment;
  return (
    <Row key={id} title={title} url={sitUrl(id)} detail={`${classroomName} · ${detail}`}>
      <Badge {...assessmentBadge(assessment)} />
    </Row>
  );
}

/** One that is overdue stays in the list, so that it cannot hold the top of the page for a week. */
export function isUrgent(task: StudentTask): boolean {
  return task.isDueSoon && task.status !== 'overdue' && !isDone(task);
}

export function UrgentTask(task: StudentTask): ReactNode {
  return (
    <section className="next-step">
      <div>
        <p className="eyebrow">{`Next for you · ${task.dueInWords.replace('Due', 'due')}`}</p>
        <h2>{task.title}</h2>
        <p>{`${task.classroomName} · ${progressInWords(task)}`}</p>
      </div>
      <a className="button" data-size="lg" href={taskUrl(task)}>
        Open the task
      </a>
    </section>
  );
}
