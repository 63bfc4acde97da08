import { sql } from 'kysely';
import { day } from '#shared/kit/dates.ts';
import { aucklandDay } from './calendar.ts';
import { fromNow, now } from './clock.ts';
import { db } from './db/index.ts';
import type { Job } from './jobs.ts';
import { keptDays } from '#shared/kit/retention.ts';
import { settings } from './settings.ts';

export const upkeepJob: Job<object> = {
  name: 'upkeep',
  schedule: '30 3 * * *',
  async run() {
    const cutOff = (days: number): Date => fromNow(-days * day);
    await db().deleteFrom('sessions').where('expiresAt', '<', now()).execute();
    await db().deleteFrom('rateLimits').where('expire', '<', Date.now()).execute();
    await db().deleteFrom('mailMessages').where('createdAt', '<', cutOff(keptDays.mail)).execute();
    await db().deleteFrom('auditEntries').where('createdAt', '<', cutOff(keptDays.audit)).execute();
    await db()
      .deleteFrom('memberEvents')
      .where('day', '<', aucklandDay(cutOff(keptDays.events).getTime()).date)
      .execute();
    // The embedded database has no autovacuum.
    if (!settings().DATABASE_URL) await sql`vacuum analyze`.execute(db());
  },
};
