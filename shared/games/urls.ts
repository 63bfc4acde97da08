import { withQuery } from '#shared/kit/urls.ts';

export const studyGameUrl = '/study-game';
export const studyRoundUrl = '/study-game/round';

export function playUrl(pin?: string): string {
  return withQuery('/play', { pin });
}

export function gameUrl({ id }: { id: number }): string {
  return `/games/${id}`;
}

export function gameReportUrl(game: { id: number }): string {
  return `${gameUrl(game)}/report`;
}
