import { sql } from 'kysely';
import { aucklandDay } from '#server/platform/calendar.ts';
import { now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import { settings } from '#server/platform/settings.ts';
import { writeSpreadsheet } from '#server/platform/spreadsheets/index.ts';
import { counted, percentage } from '#shared/kit/text.ts';
import { type Chart, chartName, type Funnel } from '#shared/staff/metrics-api.ts';
import { creditsFunnel, paywallFunnel, registrationFunnel } from './funnels.ts';
import { daysIn, type Period, spansOf } from './period.ts';

type Drawn = Omit<Chart, 'name'>;

const weeksFollowed = 8;

const charts: Record<Chart['name'], (period: Period) => Promise<Drawn>> = {
  registration: async (period) => ({
    ...asChart(await registrationFunnel(period), 'Students', 3),
    title: 'Registration',
    note: 'Students who made their own account in this period, and what they have done since.',
  }),
  credits: async (period) => ({
    ...asChart(await creditsFunnel(period), 'Offers', 2),
    title: 'Earning credits',
    note: 'Each student and offer, counted from when they first saw it.',
  }),
  active: activeLearners,
  retention,
  conversion: async (period) => ({
    ...asChart(await paywallFunnel(period), 'Members', 3),
    title: 'Paywall conversion',
    note: 'Members whose free time ran out in this period, and what they have done since.',
  }),
  revenue,
};

export async function allCharts(period: Period): Promise<Chart[]> {
  const drawn = [];
  const unwanted = settings().PAYWALL === 'off' ? ['conversion', 'revenue'] : [];
  for (const name of chartName.options.filter((each) => !unwanted.includes(each)))
    drawn.push({ name, ...(await charts[name](period)) });
  return drawn;
}

export async function chartAsCsv(name: Chart['name'], period: Period): Promise<File> {
  const { title, barHeading, series, bars } = await charts[name](period);
  const rows = bars.map(({ label, values }) => [label, ...values]);
  return writeSpreadsheet(
    { name: `${title} ${daysIn(period).join(' to ')}`, headings: [barHeading, ...series], rows },
    'csv',
  );
}

function asChart({ steps }: Funnel, counting: string, keyStep: number): Omit<Drawn, 'title' | 'note'> {
  const { name = '', count: reached = 0 } = steps[keyStep] ?? {};
  return {
    headline: `${percentage(reached, steps[0]?.count ?? 0)}% ${name.toLowerCase()}`,
    barHeading: 'Step',
    series: [counting],
    bars: steps.map((step) => ({ label: step.name, values: [step.count] })),
  };
}

async function activeLearners(period: Period): Promise<Drawn> {
  const { heading, spans } = spansOf(period);
  const bars = [];
  for (const span of spans) bars.push({ label: span.label, values: [await learnersIn(span)] });
  return {
    title: 'Active learners',
    headline: counted(await learnersIn(period), 'learner'),
    note: 'Members who answered a practice question.',
    barHeading: heading,
    series: ['Learners'],
    bars,
  };
}

async function learnersIn(period: Period): Promise<number> {
  const [first, last] = daysIn(period);
  const { rows } = await sql<{ count: number }>`
    select count(distinct member_id) from member_events where kind = 'learned' and day between ${first} and ${last}`.execute(
    db(),
  );
  return rows[0]?.count ?? 0;
}

async function retention(period: Period): Promise<Drawn> {
  const [first, last] = daysIn(period);
  const { rows } = await sql<{ week: number; due: number; back: number }>`
    with cohort as (
      select member_id, min(day)::date as began from member_events where kind = 'learned'
      group by member_id having min(day) between ${first} and ${last})
    select week, count(*) as due, count(*) filter (where exists (
      select from member_events where member_id = cohort.member_id and kind = 'learned'
        and day between to_char(began + 7 * week, 'YYYY-MM-DD') and to_char(began + 7 * week + 6, 'YYYY-MM-DD'))) as back
    from cohort, generate_series(1, ${sql.lit(weeksFollowed)}) as week
    where began + 7 * week + 6 < ${aucklandDay(now().getTime()).date}::text::date group by week order by week`.execute(
    db(),
  );
  const bars = rows.map(({ week, due, back }) => ({
    label: `Week ${week}`,
    values: [percentage(back, due)],
  }));
  return {
    title: 'Retention',
    headline: bars[0] ? `${bars[0].values.join()}% back the next week` : 'Too soon to say',
    note: 'Of those who first answered in this period, the percentage who answered in each later week, once it is over.',
    barHeading: 'After their first week',
    series: ['Percentage'],
    bars,
  };
}

async function revenue(period: Period): Promise<Drawn> {
  const { heading, spans } = spansOf(period);
  const bars = [];
  for (const { start, end, label } of spans) {
    const { rows } = await sql<{ cents: number[] }>`select json_build_array(
      (select coalesce(sum(cents - refunded_cents), 0) from payments
        where state in ('paid', 'refunded') and dated_at >= ${start} and dated_at < ${end}),
      (select coalesce(sum(invoiced_cents), 0) from licences where issued_at >= ${start} and issued_at < ${end})) as cents`.execute(
      db(),
    );
    bars.push({ label, values: (rows[0]?.cents ?? []).map((cents) => cents / 100) });
  }
  const total = bars.flatMap(({ values }) => values).reduce((sum, dollars) => sum + dollars, 0);
  return {
    title: 'Revenue',
    headline: total.toLocaleString('en-NZ', { style: 'currency', currency: 'NZD' }),
    note: 'Dollars with GST. Card payments are less refunds and disputes. A licence counts when it is invoiced.',
    barHeading: heading,
    series: ['Card payments', 'Licence invoices'],
    bars,
  };
}
