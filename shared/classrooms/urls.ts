import { withQuery } from '#shared/kit/urls.ts';

export type ClassroomTab =
  'insights' | 'students' | 'tasks' | 'assessments' | 'games' | 'standards' | 'settings';

/** Opens the teacher's classes with the "new class" dialog showing. */
export const createClassUrl = '/classrooms?modal=createClass';

export function classroomUrl(id: number, tab?: ClassroomTab): string {
  return withQuery(`/classrooms/${id}`, { tab });
}

export function slipsUrl(classroomId: number, studentId?: number): string {
  return withQuery(`/classrooms/${classroomId}/slips`, { student: studentId?.toString() });
}

export function joinUrl(code: string): string {
  return withQuery('/classes', { code });
}

export function classTaskUrl(classroomId: number, taskId: number): string {
  return withQuery(`/classrooms/${classroomId}`, { tab: 'tasks', task: String(taskId) });
}

export function reportUrl(classroomId: number, studentId?: number): string {
  return withQuery(`/classrooms/${classroomId}/reports`, { student: studentId?.toString() });
}

export function studentClassUrl(id: number): string {
  return `/classes/${id}`;
}

export function taskUrl({ id }: { id: number }): string {
  return `/tasks/${id}`;
}

export function taskActivityUrl(task: { id: number }, activity: { id: number }): string {
  return `${taskUrl(task)}/activities/${activity.id}`;
}
