import { localDaysLater, toLocalTime } from '#shared/kit/dates.ts';
import { roundedMean } from '#shared/kit/lists.ts';
import type { Tone } from '#shared/kit/theme.ts';
import type { WorkDone } from '#shared/learning/progress.ts';
import type { StudentTask, TaskProgress } from './tasks-api.ts';

/** One student's share of a task. Times are in milliseconds. */
export interface Assignment {
  activityIds: number[];
  work: WorkDone[];
  startsAt: number;
  dueAt: number;
}

export const statusWording: Record<TaskProgress['status'], { tone: Tone; words: string }> = {
  'not-started': { tone: 'neutral', words: 'Not started' },
  started: { tone: 'info', words: 'Started' },
  overdue: { tone: 'error', words: 'Overdue' },
  done: { tone: 'success', words: 'Done' },
  'done-late': { tone: 'warning', words: 'Done late' },
  withdrawn: { tone: 'neutral', words: 'Withdrawn' },
};

/** A week on, at 17:00 in Auckland. */
export function defaultDueTime(startsAt: Date): string {
  return localDaysLater(`${toLocalTime(startsAt).slice(0, 10)}T17:00`, 7);
}

export function progressOn(assignment: Assignment, now: number): TaskProgress {
  const work = assignment.work.filter(({ activityId }) => assignment.activityIds.includes(activityId));
  // Notes that were read before the task started are ticked off, but left out of the count unless they are all of it.
  const readBefore = work.filter(({ doneAt }) => doneAt < assignment.startsAt).length;
  const uncounted = readBefore === assignment.activityIds.length ? 0 : readBefore;
  return {
    status: statusOf({ ...assignment, work }, now),
    done: work.length - uncounted,
    total: assignment.activityIds.length - uncounted,
    score: roundedMean(work.map(({ score }) => score).filter((score) => score !== null)),
  };
}

/** Whether nothing more is owed. */
export function isDone({ status }: Pick<TaskProgress, 'status'>): boolean {
  return status === 'done' || status === 'done-late' || status === 'withdrawn';
}

export function progressInWords(task: TaskProgress): string {
  if (task.status === 'withdrawn') return 'its lessons have been removed';
  if (isDone(task)) return task.score === null ? 'finished' : `finished with ${task.score}%`;
  return task.done === 0 ? 'not started' : `${task.done} of ${task.total} done`;
}

export function badgeFor(task: StudentTask): { tone: Tone; words: string } {
  if (isDone(task) || task.status === 'overdue') return statusWording[task.status];
  return { tone: task.isDueSoon ? 'warning' : 'neutral', words: task.dueInWords };
}

function statusOf({ activityIds, work, startsAt, dueAt }: Assignment, now: number): TaskProgress['status'] {
  if (activityIds.length === 0) return 'withdrawn';
  if (work.length === activityIds.length)
    return work.some(({ doneAt }) => doneAt > dueAt) ? 'done-late' : 'done';
  if (now > dueAt) return 'overdue';
  return work.some(({ doneAt }) => doneAt >= startsAt) ? 'started' : 'not-started';
}
