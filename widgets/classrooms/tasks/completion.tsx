import type { ReactNode } from 'react';
import type { TaskSummary } from '#shared/classrooms/tasks-api.ts';

export function Completion({ title, assigned, done, started }: TaskSummary): ReactNode {
  return (
    <div className="completion">
      <progress value={done} max={Math.max(1, assigned)} aria-label={`Students who have finished ${title}`} />
      <p className="muted small">{`${done} of ${assigned} done${started > 0 ? `, ${started} started` : ''}`}</p>
    </div>
  );
}
