import type { Tone } from '#shared/kit/theme.ts';

export function markTone(mark: number | null, points: number): Tone {
  if (mark === points) return 'success';
  return mark === 0 ? 'error' : 'warning';
}
