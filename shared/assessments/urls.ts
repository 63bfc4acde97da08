import { withQuery } from '#shared/kit/urls.ts';

export const assessmentsUrl = '/assessments';
export const rehearsalUrl = '/rehearsal';
export const assessmentDemoUrl = '/try-an-assessment';

export function paperUrl(id: number, step?: 'preview' | 'schedule'): string {
  return `/papers/${id}${step ? `/${step}` : ''}`;
}

/** The teacher's live view. */
export function sittingUrl(id: number): string {
  return `/sittings/${id}`;
}

export type MarkingTab = 'questions' | 'students' | 'results' | 'analysis' | 'check' | 'paper';

export function markingUrl(sittingId: number, tab?: MarkingTab, responseId?: number): string {
  return withQuery(`${sittingUrl(sittingId)}/marking`, { tab, script: responseId?.toString() });
}

export function securityUrl(responseId: number): string {
  return `/responses/${responseId}/security`;
}

/** Where a student sits it, and later reads the feedback. */
export function sitUrl(sittingId: number): string {
  return `/sit/${sittingId}`;
}
