import { sql } from 'kysely';
import { now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import { foldRows, type Merging, preferAbsorbed } from '#server/platform/merging.ts';

export const merging: Merging = {
  async combine(merge) {
    await foldRows(
      merge,
      'activityProgress',
      ['activityId'],
      sql`opened_at = greatest(kept.opened_at, absorbed.opened_at), completed_at = least(kept.completed_at, absorbed.completed_at),
        high_score = greatest(kept.high_score, absorbed.high_score)`,
    );
    const isLater = sql`absorbed.last_tried_at > coalesce(kept.last_tried_at, '-infinity')`;
    await preferAbsorbed(merge, 'masteries', ['subSkillId'], isLater);
    // A member has one open run of an activity. The other is closed with its answers, and without a score.
    await sql`update runs set finished_at = ${now()} where member_id = ${merge.absorbedId} and finished_at is null
      and activity_id in (select activity_id from runs where member_id = ${merge.keptId} and finished_at is null)`.execute(
      db(),
    );
  },
};
