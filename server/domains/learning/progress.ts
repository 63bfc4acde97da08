import { type RawBuilder, sql } from 'kysely';
import { now } from '#server/platform/clock.ts';
import { db, isAnyOf, isoText } from '#server/platform/db/index.ts';
import type { MemberQuery } from '#server/platform/db/read-together.ts';
import { activitiesOf, answeredTypes, type StandardOutline } from '#shared/curriculum/outline.ts';
import type { ActivityProgress, WorkDone } from '#shared/learning/progress.ts';

const columns = [
  'activityId',
  'highScore',
  sql<boolean>`activity_progress.completed_at is not null`.as('completedActivity'),
  isoText('activityProgress.openedAt').as('openedAt'),
] as const;

export const progressQuery: MemberQuery<ActivityProgress> = (memberId) =>
  db().selectFrom('activityProgress').select(columns).where('memberId', '=', memberId);

export function progressOf(memberId: number, standard: StandardOutline): Promise<ActivityProgress[]> {
  return db()
    .selectFrom('activityProgress')
    .select(columns)
    .where('memberId', '=', memberId)
    .where(isAnyOf('activityId', activityIds([standard])))
    .execute();
}

/** Which of some activities a member has done. Reading counts whenever it was done, and answers only from `since`. Each is the name of a column. */
export function workDone({
  memberId,
  among,
  since,
}: Record<'memberId' | 'among' | 'since', string>): RawBuilder<WorkDone[]> {
  const isAnswered = sql`activities.type in (${sql.join(answeredTypes.map((type) => sql.lit(type)))})`;
  return sql`(
    select coalesce(json_agg(json_build_object('activityId', activity_id, 'score', run.score, 'doneAt',
      (extract(epoch from case when ${isAnswered} then run.finished_at else completed_at end) * 1000)::bigint)), '[]')
    from activity_progress as progress
    join activities on activities.id = activity_id,
    lateral (select min(finished_at) as finished_at, max(score) as score from runs
      where member_id = progress.member_id and activity_id = progress.activity_id and finished_at >= ${sql.ref(since)}) as run
    where progress.member_id = ${sql.ref(memberId)} and activity_id = any(${sql.ref(among)})
      and completed_at is not null and (run.finished_at is not null or not ${isAnswered}))`;
}

export async function membersWhoStarted(
  memberIds: number[],
  standards: StandardOutline[],
): Promise<number[]> {
  const rows = await db()
    .selectFrom('activityProgress')
    .select('memberId')
    .distinct()
    .where(isAnyOf('memberId', memberIds))
    .where(isAnyOf('activityId', activityIds(standards)))
    .execute();
  return rows.map(({ memberId }) => memberId);
}

/** Returns the second at which to resume it, if it is a video. */
export async function recordOpening(memberId: number, activityId: number): Promise<number> {
  const { resumeSeconds } = await db()
    .insertInto('activityProgress')
    .values({ memberId, activityId, openedAt: now() })
    .onConflict((conflict) => conflict.columns(['memberId', 'activityId']).doUpdateSet({ openedAt: now() }))
    .returning('resumeSeconds')
    .executeTakeFirstOrThrow();
  return resumeSeconds;
}

export async function recordVideoPosition(
  memberId: number,
  activityId: number,
  resumeSeconds: number,
): Promise<void> {
  await db()
    .updateTable('activityProgress')
    .set({ resumeSeconds })
    .where('memberId', '=', memberId)
    .where('activityId', '=', activityId)
    .execute();
}

/** Keeps the first completion's date and the best score, so it is safe to repeat. */
export function recordCompletion(
  memberId: number,
  activityId: number,
  score: number | null,
): Promise<ActivityProgress> {
  return db()
    .insertInto('activityProgress')
    .values({ memberId, activityId, openedAt: now(), completedAt: now(), highScore: score })
    .onConflict((conflict) =>
      conflict.columns(['memberId', 'activityId']).doUpdateSet({
        completedAt: sql`coalesce(activity_progress.completed_at, excluded.completed_at)`,
        highScore: sql`greatest(activity_progress.high_score, excluded.high_score)`,
      }),
    )
    .returning(columns)
    .executeTakeFirstOrThrow();
}

function activityIds(standards: StandardOutline[]): number[] {
  return standards.flatMap(activitiesOf).map((activity) => activity.id);
}
