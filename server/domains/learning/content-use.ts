import { sql } from 'kysely';
import { fromNow } from '#server/platform/clock.ts';
import { db, isAnyOf } from '#server/platform/db/index.ts';
import { day } from '#shared/kit/dates.ts';
import type { Fields } from '#shared/questions/question-type.ts';

export interface Suspicion {
  revisionId: number;
  students: number;
  wrong: number;
  /** One of the wrong answers, with its variant. */
  example: { seed: number; response: Fields };
}

const fewestStudents = 5;
const lookBack = 60 * day;

export async function studentsWhoOpened(activityIds: number[]): Promise<number> {
  const { count } = await db()
    .selectFrom('activityProgress')
    .innerJoin('members', 'members.id', 'memberId')
    .select(sql<number>`count(distinct member_id)::integer`.as('count'))
    .where(isAnyOf('activityId', activityIds))
    .where('primaryRole', '=', 'NCEAStudent')
    .executeTakeFirstOrThrow();
  return count;
}

/** The revisions that most students who are secure in the sub-skill got wrong at their latest first try. */
export async function suspicionsAmong(revisionIds: number[]): Promise<Suspicion[]> {
  const { rows } = await sql<Suspicion>`
    select revision_id, count(*)::integer as students, (count(*) filter (where not is_correct))::integer as wrong,
      (array_agg(jsonb_build_object('seed', seed, 'response', response)) filter (where not is_correct))[1] as example
    from (
      select distinct on (revision_id, runs.member_id) revision_id, seed, response, is_correct
      from run_questions
      join attempts using (run_id, position)
      join runs on runs.id = run_id
      join masteries using (member_id, sub_skill_id)
      where revision_id = any(${revisionIds}) and try_number = 1 and response is not null and is_correct is not null
        and attempts.created_at > ${fromNow(-lookBack)} and unsecured_tries = 0
      order by revision_id, runs.member_id, attempts.created_at desc) as latest
    group by revision_id
    having count(*) >= ${fewestStudents} and 2 * count(*) filter (where not is_correct) > count(*)`.execute(
    db(),
  );
  return rows;
}
