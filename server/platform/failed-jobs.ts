// pg-boss has no call that lists jobs, so this reads its table.
import { sql } from 'kysely';
import { db, isoText } from './db/index.ts';

export interface FailedJob {
  id: string;
  name: string;
  data: Record<string, unknown> | null;
  reason: string | null;
  tries: number;
  queuedAt: string;
  /** Null once the queue has given up. */
  nextTryAt: string | null;
}

export async function failedJobs(): Promise<FailedJob[]> {
  const { rows } = await sql<FailedJob>`
    select id, name, data, output ->> 'reason' as reason, retry_count + 1 as tries, ${isoText('createdOn')} as queued_at,
      case when state = 'retry' then ${isoText('startAfter')} end as next_try_at
    from pgboss.job where state in ('retry', 'failed') and name not like '\\_\\_%'
    order by created_on desc limit 200`.execute(db());
  return rows;
}

/** Says how many of them were still waiting. */
export async function retryJobs(ids: string[]): Promise<number> {
  const { numAffectedRows } = await sql`
    update pgboss.job set state = 'retry', start_after = now(), completed_on = null,
      keep_until = now() + interval '14 days', retry_limit = greatest(retry_limit, retry_count + 1)
    where id = any(${ids}::uuid[]) and state in ('retry', 'failed')`.execute(db());
  return Number(numAffectedRows);
}

/** Work that was asked for and is not done. What runs on a schedule has no data, and comes round again by itself. */
export async function unfinishedJobs(): Promise<{ name: string; data: object }[]> {
  const { rows: found } = await sql`select where to_regclass('pgboss.job') is not null`.execute(db());
  if (found.length === 0) return [];
  const { rows } = await sql<{ name: string; data: object }>`
    select name, data from pgboss.job
    where state not in ('completed', 'cancelled') and name not like '\\_\\_%' and data <> '{}' order by created_on`.execute(
    db(),
  );
  return rows;
}

export async function dropAllJobs(): Promise<void> {
  await sql`delete from pgboss.job where state in ('created', 'retry', 'failed')`.execute(db());
}

export async function jobCounts(): Promise<{ state: string; count: number }[]> {
  const { rows } = await sql<{ state: string; count: number }>`
    select state::text, count(*) from pgboss.job where state not in ('completed', 'cancelled') group by state`.execute(
    db(),
  );
  return rows;
}
