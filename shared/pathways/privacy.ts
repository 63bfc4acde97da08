import * as z from 'zod/mini';

export const youngestSharer = 16;
export const smallestGroup = 5;

/** What a student may add to their name. */
export const sharedField = z.enum(['email', 'year', 'school', 'region', 'interests', 'results']);

export type SharedField = z.output<typeof sharedField>;

export const fieldLabels: Record<SharedField, string> = {
  email: 'Email',
  year: 'Year',
  school: 'School',
  region: 'Region',
  interests: 'Study areas',
  results: 'NCEA summary',
};

export function fieldsInWords(fields: SharedField[]): string {
  return ['Name', ...fields.map((field) => fieldLabels[field])].join(', ');
}

/** Both are dates like 2026-04-01. */
export function isOldEnough(birthDate: string, today: string): boolean {
  return `${Number(birthDate.slice(0, 4)) + youngestSharer}${birthDate.slice(4)}` <= today;
}

/** Largest first. When the small groups together are still small, one more goes, or subtraction would reveal them. */
export function withoutSmallGroups<Group extends { count: number }>(groups: Group[]): Group[] {
  const large = groups
    .filter(({ count }) => count >= smallestGroup)
    .toSorted((first, second) => second.count - first.count);
  const hidden = groups.reduce((sum, { count }) => sum + (count < smallestGroup ? count : 0), 0);
  return hidden > 0 && hidden < smallestGroup ? large.slice(0, -1) : large;
}
