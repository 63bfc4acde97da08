import { sql } from 'kysely';
import { recordEvent } from '#server/platform/events.ts';
import { db } from '#server/platform/db/index.ts';
import { timeZone } from '#shared/kit/dates.ts';
import { daysAgo } from './days-ago.ts';

/** Past study is stored in bulk, without the events that answering records. */
export async function seedEvents(timedOutIds: number[]): Promise<void> {
  await sql`
    insert into member_events (kind, day, member_id, area)
    select distinct 'learned', to_char(created_at at time zone ${timeZone}, 'YYYY-MM-DD'), member_id, 'activity.quiz'
    from runs join attempts on run_id = id on conflict do nothing`.execute(db());
  for (const memberId of timedOutIds)
    await daysAgo(20, () => recordEvent(memberId, 'ran-out-of-time', 'activity.quiz'));
}
