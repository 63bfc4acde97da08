import { type Expression, sql, type SqlBool } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { audit } from '#server/platform/audit.ts';
import { now } from '#server/platform/clock.ts';
import { db, epochOf, isAnyOf, transaction } from '#server/platform/db/index.ts';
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

/** Where some members' live grants come from. */
export function liveGrantsOf(memberIds: number[]): Promise<{ memberId: number; source: GrantSource }[]> {
  return db()
    .selectFrom('grants')
    .select(['memberId', 'source'])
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
