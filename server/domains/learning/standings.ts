import { sql } from 'kysely';
import { compiledOnce } from '#server/platform/db/compiled-once.ts';
import { db, epochOf, isAnyOf } from '#server/platform/db/index.ts';
import { type StandardOutline, subSkillIdsOf } from '#shared/curriculum/outline.ts';
import type { MasteryChange, SkillStandings } from '#shared/learning/standings.ts';

type Wanted = Record<'memberIds' | 'subSkillIds', number[]>;

// The database folds each member's records into one row, which costs far less than sending them all.
const readStandings = compiledOnce(({ memberIds, subSkillIds }: Wanted) => ({
  compile: () =>
    sql<SkillStandings>`
      select member_id,
        coalesce(to_json(array_agg(sub_skill_id) filter (where unsecured_tries = 0)), '[]') as secure,
        coalesce(json_agg(json_build_array(sub_skill_id, unsecured_tries, array_remove(misconceptions, '')))
          filter (where unsecured_tries > 0), '[]') as gaps,
        (extract(epoch from max(last_tried_at)) * 1000)::float8 as last_tried_at
      from masteries
      where member_id = any(${memberIds}) and sub_skill_id + 0 = any(${subSkillIds}) and last_tried_at is not null
      group by member_id`.compile(db()),
}));

/** A row for each member who has answered anything in the standard. */
export async function standingsOf(memberIds: number[], standard: StandardOutline): Promise<SkillStandings[]> {
  return (await readStandings({ memberIds, subSkillIds: subSkillIdsOf(standard) })).rows;
}

/** Oldest first. */
export function masteryChangesOf(memberIds: number[], standard: StandardOutline): Promise<MasteryChange[]> {
  return db()
    .selectFrom('masteryChanges')
    .select(['memberId', 'subSkillId', 'isSecure', epochOf('changedAt').as('changedAt')])
    .where(isAnyOf('memberId', memberIds))
    .where(isAnyOf('subSkillId', subSkillIdsOf(standard)))
    .orderBy('masteryChanges.changedAt')
    .orderBy('id')
    .execute();
}
