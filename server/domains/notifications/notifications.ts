import { sql } from 'kysely';
import { fromNow, now } from '#server/platform/clock.ts';
import { db, isAnyOf, isoText } from '#server/platform/db/index.ts';
import type { Job } from '#server/platform/jobs.ts';
import { day } from '#shared/kit/dates.ts';
import { unique } from '#shared/kit/lists.ts';
import { keptDays } from '#shared/kit/retention.ts';
import type { Notification } from '#shared/notifications/api.ts';

/** It names no person, since it may be mailed, and would outlive an account that is deleted. */
export interface News {
  /** What it is about, like `task:12`. It replaces a member's earlier news on that topic. */
  topic: string;
  title: string;
  detail: string;
  url: string;
}

export async function notify(memberIds: number[], news: News): Promise<void> {
  if (memberIds.length === 0) return;
  const fresh = { ...news, createdAt: now(), readAt: null, mailedAt: null };
  await db()
    .insertInto('notifications')
    .values(unique(memberIds).map((memberId) => ({ memberId, ...fresh })))
    .onConflict((conflict) => conflict.columns(['memberId', 'topic']).doUpdateSet(fresh))
    .execute();
}

/** For what is no longer true. Without `memberIds` it goes for everyone. */
export async function withdrawNews(topics: string[], memberIds?: number[]): Promise<void> {
  const about = db().deleteFrom('notifications').where(isAnyOf('topic', topics));
  await (memberIds ? about.where(isAnyOf('memberId', memberIds)) : about).execute();
}

export function notificationsOf(memberId: number): Promise<Notification[]> {
  return db()
    .selectFrom('notifications')
    .select(['topic', 'title', 'detail', 'url', isoText('createdAt').as('createdAt')])
    .select(sql<boolean>`read_at is not null`.as('isRead'))
    .where('memberId', '=', memberId)
    .orderBy('notifications.createdAt', 'desc')
    .limit(100)
    .execute();
}

export async function markRead(memberId: number, upTo: Date): Promise<void> {
  await db()
    .updateTable('notifications')
    .set({ readAt: now() })
    .where('memberId', '=', memberId)
    .where('readAt', 'is', null)
    .where(sql<boolean>`extract(epoch from created_at) * 1000 <= ${upTo.getTime()}`)
    .execute();
}

export const forgetOldNotificationsJob: Job<object> = {
  name: 'forget-old-notifications',
  schedule: '20 3 * * *',
  async run() {
    await db()
      .deleteFrom('notifications')
      .where('createdAt', '<', fromNow(-keptDays.notifications * day))
      .execute();
  },
};
