import * as z from 'zod/mini';
import { endpoint } from '#shared/kit/endpoint.ts';
import { localDate } from '#shared/kit/fields.ts';
import { widget } from '#shared/kit/widget.ts';

/** One of Auckland's days, meaning its first moment, or an ISO 8601 time. */
const edge = z.optional(
  z.union([localDate, z.iso.datetime({ offset: true })], 'Give a date, like 2026-04-01.'),
);

/** From `after`, up to but not including `before`. It defaults to the last 30 days. */
const period = { after: edge, before: edge };

const funnel = z.object({ steps: z.array(z.object({ name: z.string(), count: z.int() })) });

export const chartName = z.enum(['registration', 'credits', 'active', 'retention', 'conversion', 'revenue']);

const chart = z.object({
  name: chartName,
  title: z.string(),
  /** The one figure to take from it. */
  headline: z.string(),
  note: z.string(),
  barHeading: z.string(),
  series: z.array(z.string()),
  bars: z.array(z.object({ label: z.string(), values: z.array(z.number()) })),
});

export type Funnel = z.output<typeof funnel>;
export type Chart = z.output<typeof chart>;

export const metricsApi = {
  registration: endpoint({
    method: 'GET',
    path: '/metrics/user-registration-flow',
    summary: 'How far the students who registered in a period have got',
    input: period,
    output: funnel,
  }),
  credits: endpoint({
    method: 'GET',
    path: '/metrics/earn-credits-flow',
    summary: 'How far the offers of credits first seen in a period have got',
    input: period,
    output: funnel,
  }),
  charts: endpoint({
    method: 'GET',
    path: '/metrics/charts',
    summary: 'Both funnels, active learners, retention, paywall conversion and revenue',
    input: period,
    output: z.array(chart),
  }),
  download: endpoint({
    method: 'GET',
    path: '/metrics/download',
    summary: "One chart's numbers as CSV",
    input: { ...period, chart: chartName },
    output: z.file(),
  }),
};

export const metricsWidget = widget('metrics-page', { today: z.string() });
