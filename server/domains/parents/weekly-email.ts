import { unsubscribeUrlFor } from '#server/domains/notifications/index.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { Job } from '#server/platform/jobs.ts';
import { sendMail } from '#server/platform/mail.ts';
import { absoluteUrl } from '#server/platform/settings.ts';
import { day } from '#shared/kit/dates.ts';
import { childUrl } from '#shared/parents/urls.ts';
import { weekEmail } from '#templates/emails/parents.ts';
import { confirmedEmailOf, type Link } from './links.ts';
import { weekOf } from './week.ts';

export const weeklyEmailJob: Job<object> = {
  name: 'parent-weekly-email',
  schedule: '0 18 * * 0',
  async run() {
    const links = await db()
      .selectFrom('parentLinks')
      .innerJoin('members as parent', 'parent.id', 'parentId')
      .innerJoin('members as child', 'child.id', 'childId')
      .select(['parentId', 'childId', 'child.firstName'])
      .where('parent.progressMail', '=', true)
      .execute();
    for (const link of links) await transaction(() => mailWeek(link));
  },
};

/** The link is marked first, so that a job run twice sends once, and one ended meanwhile sends nothing. */
async function mailWeek({ parentId, childId, firstName }: Link & { firstName: string }): Promise<void> {
  const to = await confirmedEmailOf(parentId);
  if (!to) return;
  const { numUpdatedRows } = await db()
    .updateTable('parentLinks')
    .set({ mailedAt: now() })
    .where('parentId', '=', parentId)
    .where('childId', '=', childId)
    .where((row) => row.or([row('mailedAt', 'is', null), row('mailedAt', '<', fromNow(-6 * day))]))
    .executeTakeFirst();
  if (numUpdatedRows === 0n) return;
  const week = await weekOf({ id: childId, firstName });
  const email = weekEmail(week, absoluteUrl(childUrl(childId)), unsubscribeUrlFor(parentId, 'progressMail'));
  await sendMail({ to, senderId: childId, ...email });
}
