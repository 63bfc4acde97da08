import { type Expression, sql, type SqlBool } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { audit } from '#server/platform/audit.ts';
import { now } from '#server/platform/clock.ts';
import { db, epochOf, isAnyOf, isoText, transaction } from '#server/platform/db/index.ts';
import type { MemberQuery } from '#server/platform/db/read-together.ts';

export type GrantSource = Tables['grants']['source'];

export interface GrantPeriod {
  startsAt: number;
  endsAt: number | null;
}

interface NewGrant {
  memberId: number;
  source: GrantSource;
  sourceId?: number;
  startsAt?: Date;
  /** Without one, it lasts until it is ended. */
  endsAt?: Date;
}

export function grantAccess({ startsAt = now(), ...grant }: NewGrant, actorId: number | null): Promise<void> {
  return transaction(async () => {
    await db()
      .insertInto('grants')
      .values({ ...grant, startsAt })
      .execute();
    await audit('access.granted', { actorId, memberId: grant.memberId, details: { source: grant.source } });
  });
}

/** For a source whose period moves, such as a plan. Call it under that source's own lock. */
export async function saveGrant({ source, sourceId, ...grant }: Required<NewGrant>): Promise<void> {
  const { numUpdatedRows } = await db()
    .updateTable('grants')
    .set(grant)
    .where('source', '=', source)
    .where('sourceId', '=', sourceId)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) await grantAccess({ ...grant, source, sourceId }, null);
}

/** A member's live access other than their own plan, with the last end of each kind. */
export function coverageOf(
  memberId: number,
): Promise<{ source: Exclude<GrantSource, 'plan'>; endsAt: string | null }[]> {
  return db()
    .selectFrom('grants')
    .distinctOn('source')
    .select(['source', isoText<string | null>('endsAt').as('endsAt')])
    .where('memberId', '=', memberId)
    .where('source', '!=', 'plan')
    .where(isLiveAt('grants', now()))
    .orderBy('source')
    .orderBy('grants.endsAt', 'desc')
    .$narrowType<{ source: Exclude<GrantSource, 'plan'> }>()
    .execute();
}

/** Where some members' live grants come from. */
export function liveGrantsOf(
  memberIds: number[],
): Promise<{ memberId: number; source: GrantSource; sourceId: number | null }[]> {
  return db()
    .selectFrom('grants')
    .select(['memberId', 'source', 'sourceId'])
    .where(isAnyOf('memberId', memberIds))
    .where(isLiveAt('grants', now()))
    .execute();
}

export function isLiveAt(table: 'grants' | 'seat_pools', moment: Date): Expression<SqlBool> {
  const period = sql.raw(table);
  return sql`(${period}.starts_at <= ${moment} and (${period}.ends_at is null or ${period}.ends_at > ${moment}))`;
}

export const grantsQuery: MemberQuery<GrantPeriod> = (memberId) =>
  db()
    .selectFrom('grants')
    .select([epochOf('startsAt').as('startsAt'), epochOf<number | null>('endsAt').as('endsAt')])
    .where('memberId', '=', memberId);

export function isLive({ startsAt, endsAt }: GrantPeriod): boolean {
  const moment = now().getTime();
  return startsAt <= moment && (endsAt === null || moment < endsAt);
}
