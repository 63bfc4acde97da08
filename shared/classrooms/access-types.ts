import { formatDay, lastMoment, toLocalTime } from '#shared/kit/dates.ts';
import type { AccessType } from './schemas.ts';

export const accessTypes: Record<AccessType, { name: string; may: string }> = {
  viewer: { name: 'Viewer', may: 'A viewer sees students and their work, and changes nothing.' },
  editor: { name: 'Editor', may: 'An editor manages students, standards and work.' },
  owner: { name: 'Owner', may: 'An owner manages everything, including teachers, and can remove the class.' },
};

export function accessInWords({
  accessType,
  endsAt,
}: {
  accessType: AccessType;
  endsAt: Date | string | null;
}): string {
  const { name } = accessTypes[accessType];
  return endsAt ? `${name}, until the end of ${formatDay(lastMoment(endsAt))}` : name;
}

/** The Auckland date at whose end the access stops, or a blank. */
export function lastDayOf(endsAt: string | null): string {
  return endsAt ? toLocalTime(lastMoment(endsAt)).slice(0, 10) : '';
}
