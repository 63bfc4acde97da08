import { formatDay } from '#shared/kit/dates.ts';
import type { Scholarship } from '#shared/pathways/scholarships-api.ts';

export function termsOf({ dollars, studyArea, closesOn, daysLeft }: Scholarship): string {
  return [
    `$${dollars.toLocaleString('en-NZ')}`,
    studyArea ?? 'Any study area',
    `${daysLeft < 0 ? 'Closed' : 'Closes'} ${formatDay(closesOn)}`,
  ].join(' · ');
}
