import { sql } from 'kysely';
import { now } from '#server/platform/clock.ts';
import { db, isAnyOf } from '#server/platform/db/index.ts';
import { foldRows, type Merging, preferAbsorbed } from '#server/platform/merging.ts';

export const merging: Merging = {
  async obstacles({ keptId, absorbedId }) {
    const lock = await db()
      .selectFrom('sittingLocks')
      .select('url')
      .where(isAnyOf('memberId', [keptId, absorbedId]))
      .where('endsAt', '>', now())
      .executeTakeFirst();
    return lock ? ['One of the accounts is sitting an assessment. Wait until it is handed in.'] : [];
  },

  async combine(merge) {
    // One person takes one seat in a pool.
    const bothHeld = sql`kept.source in ('seat', 'licence') and kept.ends_at > ${now()} and absorbed.ends_at >= kept.ends_at`;
    await preferAbsorbed(merge, 'grants', ['source', 'sourceId'], bothHeld);
    await foldRows(
      merge,
      'freeTime',
      [],
      sql`bonus = greatest(kept.bonus, absorbed.bonus), has_claimed_bonus = kept.has_claimed_bonus or absorbed.has_claimed_bonus,
        version = kept.version + 1`,
    );
  },
};
