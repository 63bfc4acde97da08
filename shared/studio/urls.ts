import { withQuery } from '#shared/kit/urls.ts';

export const studioUrl = '/studio';
export const fixesUrl = '/studio/fixes';
export const restoreUrl = '/studio/restore';

export function treeUrl({ id }: { id: number }, skillId?: number): string {
  return withQuery(`${studioUrl}/standards/${id}`, { skill: skillId?.toString() });
}

export function editorUrl({ id }: { id: number }, questionSlug?: string | null): string {
  return withQuery(`${studioUrl}/activities/${id}`, { question: questionSlug });
}

export function playerPreviewUrl(activity: { id: number }): string {
  return `${editorUrl(activity)}/preview`;
}

export function questionPreviewUrl(activity: { id: number }, slug: string, seed?: number | null): string {
  return withQuery(`${editorUrl(activity)}/questions/${slug}`, { seed: seed?.toString() });
}

/** A run's question, counted from 0, or else a whole activity. */
export function reportUrl(about: { activityId?: number; runId?: number; position?: number }): string {
  return withQuery('/report-a-mistake', {
    activityId: about.activityId?.toString(),
    runId: about.runId?.toString(),
    position: about.position?.toString(),
  });
}
