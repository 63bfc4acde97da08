import { sql } from 'kysely';
import { fromNow } from '#server/platform/clock.ts';
import { db, isAnyOf } from '#server/platform/db/index.ts';
import { storage } from '#server/platform/gateways/storage.ts';
import { mediaPattern } from '#shared/curriculum/media.ts';
import { day } from '#shared/kit/dates.ts';
import type { Tables } from '#server/db/tables.ts';
import { partKey } from './store.ts';

const grace = 7 * day;

/** Removes uploads that neither a lesson, a question nor a row of `otherTables` has named for a week. */
export async function sweepMedia(otherTables: (keyof Tables)[]): Promise<void> {
  const mentions = ['activities', 'questionRevisions', ...otherTables].map(
    (table) =>
      sql`select (regexp_matches(entry::text, ${mediaPattern}, 'g'))[1] from ${sql.table(table)} as entry`,
  );
  await db()
    .deleteFrom('media')
    .where('storedAt', '<', fromNow(-grace))
    .where(sql<boolean>`name not in (${sql.join(mentions, sql` union `)})`)
    .execute();
  const unused = await db()
    .selectFrom('mediaParts')
    .select('hash')
    .where('storedAt', '<', fromNow(-grace))
    .where(sql<boolean>`hash not in (select unnest(parts) from media)`)
    .execute();
  const hashes = unused.map(({ hash }) => hash);
  // The rows go first, so that an upload of the same part is stored afresh rather than taken as known.
  await db().deleteFrom('mediaParts').where(isAnyOf('hash', hashes)).execute();
  for (const hash of hashes) await (await storage()).remove(partKey(hash));
}
