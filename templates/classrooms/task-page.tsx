import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OpenedTask } from '#shared/classrooms/tasks-api.ts';
import { badgeFor } from '#shared/classrooms/task-rules.ts';
import { studentClassUrl, taskActivityUrl } from '#shared/classrooms/urls.ts';
import { formatDeadline } from '#shared/kit/dates.ts';
import { groupBy, unique } from '#shared/kit/lists.ts';
import { counted } from '#shared/kit/text.ts';
import { scoreTone } from '#shared/learning/progress.ts';
import type { PageContent } from '../layouts/document.tsx';
import { Badge } from '../parts/badge.tsx';
import { PageHeading } from '../parts/page-heading.tsx';

export function taskPage(task: OpenedTask): PageContent {
  const due = `${task.isExtended ? 'Extended for you to' : 'Due'} ${formatDeadline(task.dueAt)}`;
  const activitiesIn = groupBy(task.activities, 'topic');
  const body = (
    <>
      <PageHeading title={task.title} lead={`${task.classroomName} · ${due}`}>
        <Badge {...badgeFor(task)} />
      </PageHeading>
      {task.note && (
        <p className="notice plain-text" data-tone="info">
          {task.note}
        </p>
      )}
      <WhatNext task={task} />
      {unique(task.activities.map(({ topic }) => topic)).map((topic) => (
        <section key={topic} className="card">
          <h2>{topic}</h2>
          <ul className="activity-list">
            {activitiesIn(topic).map((activity) => (
              <li key={activity.id}>
                <a href={taskActivityUrl(task, activity)}>
                  <span className="tick" data-done={activity.isDone}>
                    {activity.isDone && <Check aria-label="Done" />}
                  </span>
                  {activity.title}
                  <small>
                    {activity.score === null ? `${activity.minutes} min` : `Best ${activity.score}%`}
                  </small>
                </a>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
  const breadcrumbs = [
    { id: 'classes', label: 'Classes', url: '/classes' },
    { id: 'class', label: task.classroomName, url: studentClassUrl(task.classroomId) },
    { id: 'task', label: task.title },
  ];
  return { title: task.title, section: '/classes', layout: 'reading', breadcrumbs, body };
}

function WhatNext({ task }: { task: OpenedTask }): ReactNode {
  if (task.status === 'withdrawn')
    return (
      <p className="notice" data-tone="info">
        This task’s lessons have been removed, so there is nothing to do.
      </p>
    );
  const left = task.activities.filter(({ isDone }) => !isDone);
  const minutes = left.reduce((sum, activity) => sum + activity.minutes, 0);
  const [next] = left;
  const isLow = task.score !== null && scoreTone(task.score) === 'error';
  return (
    <section className="next-step">
      <div>
        <p className="eyebrow">
          {next
            ? `${task.done} of ${task.total} done · about ${counted(minutes, 'minute')} to go`
            : isLow
              ? `Your score is ${task.score}%`
              : 'Ka pai'}
        </p>
        <h2>{next?.title ?? 'You have finished this task'}</h2>
        {!next && (
          <p>
            {isLow
              ? 'Your teacher sees your best score, so it is worth doing the quiz again.'
              : 'Your teacher can see that it is done.'}
          </p>
        )}
      </div>
      <a className="button" data-size="lg" href={next ? taskActivityUrl(task, next) : '/dashboard'}>
        {next ? (task.status === 'started' ? 'Continue' : 'Start') : 'Back to home'}
      </a>
    </section>
  );
}
