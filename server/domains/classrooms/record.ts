import { audit } from '#server/platform/audit.ts';
import type { TaughtClassroom } from './taught-classrooms.ts';

type Details = Record<string, number | string | boolean | null | undefined>;

/** Audits something that a teacher did to a class, or to one member in it. */
export function record(
  { id, teacherId }: Pick<TaughtClassroom, 'id' | 'teacherId'>,
  action: string,
  { memberId, ...details }: Details & { memberId?: number } = {},
): Promise<void> {
  return audit(`classroom.${action}`, {
    actorId: teacherId,
    memberId,
    details: { classroomId: id, ...details },
  });
}
