import { linkByCode, makeCode } from '#server/domains/parents/index.ts';
import type { Member } from '#server/platform/sessions.ts';
import { daysAgo } from './days-ago.ts';

export async function seedParents(parent: Member, student: Member): Promise<void> {
  await daysAgo(30, async () => linkByCode(parent.id, (await makeCode(student.id)).code));
}
