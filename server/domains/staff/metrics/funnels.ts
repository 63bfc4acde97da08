import { type RawBuilder, sql } from 'kysely';
import { db } from '#server/platform/db/index.ts';
import type { Funnel } from '#shared/staff/metrics-api.ts';
import { daysIn, type Period } from './period.ts';

type Steps = Record<string, RawBuilder<unknown>>;

/** Students who made their own account. One that a teacher made has a username. */
export function registrationFunnel({ start, end }: Period): Promise<Funnel> {
  const cohort = sql`select id from members where created_at >= ${start} and created_at < ${end}
    and username is null and primary_role = 'NCEAStudent'`;
  const daysLearning = sql`(select count(*) from member_events where member_id = cohort.id and kind = 'learned')`;
  return funnelOf(cohort, {
    Registered: sql`true`,
    'Finished setting up': sql`exists (select from onboardings where member_id = cohort.id and step = 'finished')`,
    'Confirmed an email': sql`exists (select from member_emails where member_id = cohort.id and confirmed_at is not null)`,
    'Answered a question': sql`${daysLearning} > 0`,
    'Came back another day': sql`${daysLearning} > 1`,
    'Has had a plan': sql`exists (select from grants where member_id = cohort.id and source in ('plan', 'parent'))`,
  });
}

export function creditsFunnel({ start, end }: Period): Promise<Funnel> {
  const scriptWith = (moment: string): RawBuilder<unknown> => sql`enrolled_at is not null and exists (
    select from responses join sittings on sittings.id = responses.sitting_id
    where responses.member_id = cohort.member_id and cohort.sitting_id in (sittings.id, sittings.follows_id)
      and ${sql.ref(moment)} is not null)`;
  return funnelOf(sql`select * from credit_entries where seen_at >= ${start} and seen_at < ${end}`, {
    'Saw an offer': sql`true`,
    'Gave NCEA details': sql`profile_at is not null`,
    Enrolled: sql`enrolled_at is not null`,
    'Sat it': scriptWith('responses.handedInAt'),
    'Got a result': scriptWith('responses.releasedAt'),
  });
}

export function paywallFunnel(period: Period): Promise<Funnel> {
  const [first, last] = daysIn(period);
  const cohort = sql`select member_id as id, min(day) as day from member_events
    where kind = 'ran-out-of-time' and day between ${first} and ${last} group by member_id`;
  const grantSince = (sources: string[]): RawBuilder<unknown> => sql`exists (select from grants
    where member_id = cohort.id and source = any(${sources}) and starts_at >= cohort.day::timestamp at time zone 'Pacific/Auckland')`;
  return funnelOf(cohort, {
    'Ran out of time': sql`true`,
    'Took the 60 minutes': sql`exists (select from free_time where member_id = cohort.id and has_claimed_bonus)`,
    'Got a seat or code': grantSince(['seat', 'licence', 'code']),
    'Bought a plan': grantSince(['plan', 'parent']),
  });
}

async function funnelOf(cohort: RawBuilder<unknown>, steps: Steps): Promise<Funnel> {
  const counts = Object.values(steps).map((hasReached) => sql`count(*) filter (where ${hasReached})`);
  const { rows } = await sql<{ counts: number[] }>`
    select json_build_array(${sql.join(counts)}) as counts from (${cohort}) as cohort`.execute(db());
  return { steps: Object.keys(steps).map((name, index) => ({ name, count: rows[0]?.counts[index] ?? 0 })) };
}
