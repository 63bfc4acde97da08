// Counts for a school's overview. Someone is active if they answered a question.
import { sql } from 'kysely';
import { db } from '#server/platform/db/index.ts';

export interface StandardUse {
  memberId: number;
  standardId: number;
  secured: number;
}

/** A skill at one grade counts when it first becomes secure, and not again after a slip. */
const firstSecured = (memberIds: number[]): ReturnType<typeof sql> => sql`
  (select member_id, sub_skill_id, min(changed_at) as secured_at from mastery_changes
    where member_id = any(${memberIds}) and is_secure group by 1, 2)`;

/** A row for each standard that each member has been active in. */
export async function usageByStandard(memberIds: number[], since: Date): Promise<StandardUse[]> {
  const { rows } = await sql<StandardUse>`
    select member_id, standard_id, (count(*) filter (where secured_at >= ${since}))::integer as secured
    from masteries
    left join ${firstSecured(memberIds)} as secure using (member_id, sub_skill_id)
    join sub_skills on sub_skills.id = sub_skill_id
    join skills on skills.id = skill_id
    where member_id = any(${memberIds}) and last_tried_at >= ${since}
    group by 1, 2`.execute(db());
  return rows;
}

/** `starts` are the weeks' first moments, oldest first. */
export async function usageByWeek(
  memberIds: number[],
  starts: Date[],
): Promise<{ active: number; secured: number }[]> {
  const edges = sql`${starts.map((start) => start.toISOString())}::text[]::timestamptz[]`;
  const { rows } = await sql<{ week: number; active: number; secured: number }>`
    select width_bucket(created_at, ${edges}) as week, count(distinct member_id)::integer as active, 0 as secured
    from runs join attempts on run_id = id where member_id = any(${memberIds}) and created_at >= ${starts[0]} group by 1
    union all
    select width_bucket(secured_at, ${edges}), 0, count(*)::integer from ${firstSecured(memberIds)} as secure group by 1`.execute(
    db(),
  );
  return starts.map((_, index) => {
    const most = (name: 'active' | 'secured'): number =>
      Math.max(0, ...rows.filter(({ week }) => week === index + 1).map((row) => row[name]));
    return { active: most('active'), secured: most('secured') };
  });
}
