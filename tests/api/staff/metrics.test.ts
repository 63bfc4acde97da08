import fc from 'fast-check';
import { expect, test } from 'vitest';
import { periodOf, spansOf } from '#server/domains/staff/metrics/period.ts';
import { day } from '#shared/kit/dates.ts';
import { metricsApi as api } from '#shared/staff/metrics-api.ts';
import { demoStaff, newStudent, newTeacher, passTimeFor } from '#tests/support/people.ts';
import { firstNotes, openQuiz } from '#tests/support/quizzes.ts';
import { changeSettings, passTime, stopClockAt } from '#tests/support/site.ts';

const counts = ({ steps }) => steps.map(({ count }) => count);

test('the funnels and charts count what was recorded in a period, and no other', async () => {
  stopClockAt('2041-03-04T01:00:00Z');
  const [keen, idle] = [await newStudent(), await newStudent()];
  const quiz = await openQuiz(keen);
  await quiz.answer(0, 1, null);
  await passTimeFor([keen, idle], 8 * day);
  await quiz.answer(1, 1, null);
  changeSettings({ PAYWALL_DAILY_TIME: 0 });
  await idle.fetch(`/activities/${firstNotes().id}`);
  passTime(8 * day);

  const staff = await demoStaff();
  const period = { after: '2041-03-04', before: '2041-03-18' };
  expect(counts(await staff.call(api.registration, period))).toEqual([2, 0, 0, 1, 1, 0]);
  expect(counts(await staff.call(api.registration, { after: '2041-03-04T01:00:01Z' }))[0]).toBe(0);
  expect(counts(await staff.call(api.credits, period))).toEqual([0, 0, 0, 0, 0]);
  const charts = Object.fromEntries(
    (await staff.call(api.charts, period)).map((chart) => [chart.name, chart]),
  );
  expect(charts.active.headline).toBe('1 learner');
  expect(charts.retention.bars).toEqual([{ label: 'Week 1', values: [100] }]);
  expect(charts.conversion.bars[0].values).toEqual([1]);
  expect((await staff.download(api.download, { ...period, chart: 'active' })).toString()).toContain(
    '4 Mar,1\r\n5 Mar,0',
  );
});

test('the demo has revenue and an offer of credits to show', async () => {
  const charts = await (await demoStaff()).call(api.charts, { after: '2020-01-01' });
  expect(charts.filter(({ bars }) => !bars.some(({ values }) => values.some(Boolean)))).toEqual([]);
});

test('metrics are for staff, and take a real period', async () => {
  expect(await (await newTeacher()).statusOf(api.charts)).toBe(403);
  const staff = await demoStaff();
  for (const period of [{ after: '2026-02-30' }, { after: '2026-05-01', before: '2026-04-01' }])
    expect(await staff.statusOf(api.registration, period)).toBe(422);
});

test('the bars of any period cover it exactly, and fit a chart', () => {
  const date = (days) => new Date(Date.UTC(2026, 0, days)).toISOString().slice(0, 10);
  fc.assert(
    fc.property(fc.nat(400), fc.integer({ min: 1, max: 900 }), (first, length) => {
      const period = periodOf({ after: date(first), before: date(first + length) });
      const { spans } = spansOf(period);
      expect([period.start, ...spans.map(({ end }) => end)]).toEqual([
        ...spans.map(({ start }) => start),
        period.end,
      ]);
      expect(spans.length).toBeLessThanOrEqual(14);
    }),
    { seed: 13, numRuns: 60 },
  );
});
