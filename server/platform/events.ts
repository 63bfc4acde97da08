import { LRUCache } from 'lru-cache';
import type { Tables } from '#server/db/tables.ts';
import type { Area } from '#shared/kit/areas.ts';
import { aucklandDay } from './calendar.ts';
import { now } from './clock.ts';
import { db } from './db/index.ts';

// Only spares the write. The table's key is what keeps an event to once a day.
const recorded = new LRUCache<string, true>({ max: 50_000 });

/** For the staff's metrics. */
export async function recordEvent(
  memberId: number,
  kind: Tables['memberEvents']['kind'],
  area: Area,
): Promise<void> {
  const day = aucklandDay(now().getTime()).date;
  const key = `${kind} ${day} ${memberId}`;
  if (recorded.has(key)) return;
  await db()
    .insertInto('memberEvents')
    .values({ kind, day, memberId, area })
    .onConflict((existing) => existing.doNothing())
    .execute();
  recorded.set(key, true);
}
