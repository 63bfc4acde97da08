import fc from 'fast-check';
import { expect, test } from 'vitest';
import { longestSilence, settled, started, timeLeftIn } from '#server/domains/access/allowance.ts';
import { aucklandDay } from '#server/platform/calendar.ts';
import { hour, second } from '#shared/kit/dates.ts';
import { timerActions, timerSlice, timerStatus } from '#widgets/access/timer-slice.ts';
import { seeded } from '#tests/support/seeded.ts';

const fresh = { day: null, spent: 0, bonus: 0, lastCallAt: null, isPaused: false };
const morning = Date.parse('2026-06-10T08:00:00+12:00');

test.each([
  ['2026-04-05', '+13:00', 25],
  ['2026-09-27', '+12:00', 23],
  ['2026-12-31', '+13:00', 24],
])('%s in Auckland starts at midnight %s and lasts %i hours', (date, offset, hours) => {
  const start = Date.parse(`${date}T00:00:00${offset}`);
  for (const moment of [start, start + hours * hour - 1]) {
    expect(aucklandDay(start - 1).date).not.toBe(date);
    expect(aucklandDay(moment)).toEqual({ date, start, end: start + hours * hour });
  }
});

test('however the calls fall, each gap is charged once, and no silence for more than 45 seconds', () => {
  const daily = 600 * second;
  const holds = (gaps, bonus) => {
    let [now, allowance] = [morning, started({ ...fresh, bonus }, morning, daily)];
    for (const gap of gaps) allowance = started(settled(allowance, (now += gap), daily), now, daily);
    const used = gaps.reduce((total, gap) => total + Math.min(gap, longestSilence), 0);
    expect(timeLeftIn(allowance, daily)).toBe(Math.max(0, daily + bonus - used));
    expect(allowance.bonus).toBe(Math.max(0, bonus - Math.max(0, used - daily)));
  };
  fc.assert(
    fc.property(fc.array(fc.nat(120 * second), { maxLength: 60, size: 'max' }), fc.nat(300 * second), holds),
    seeded(20),
  );
});

test('time across midnight is shared between the two days', () => {
  const midnight = aucklandDay(morning).end;
  const late = started(
    { ...fresh, day: '2026-06-10', spent: 56 * second, bonus: 100 * second },
    midnight - 10 * second,
    60 * second,
  );
  expect(settled(late, midnight + 20 * second, 60 * second)).toMatchObject({
    day: '2026-06-11',
    spent: 20 * second,
    bonus: 94 * second,
  });
});

const info = (timeLeft, more = {}) =>
  timerActions.timerReceived({
    info: { timeLeft, isTimed: true, isPaused: false, bonusLeft: 0, ...more } as never,
    isExact: false,
  });
const after = (...actions) => actions.reduce(timerSlice.reducer, undefined).data;
const going = [info(100), timerActions.timerStarted()];

test('the display shows the daily time before a start, and keeps its own count within five seconds of the server', () => {
  expect(after(info(null)).displayTimeLeft).toBe(1800);
  expect([95, 94, 105, 106].map((fromServer) => after(...going, info(fromServer)).displayTimeLeft)).toEqual([
    100, 94, 100, 106,
  ]);
  expect(after(info(3), info(0))).toMatchObject({ displayTimeLeft: 0, shouldShowPaywall: true });
});

test('ticks subtract the time that has passed, hold while paused, and end in the paywall', () => {
  const paused = after(...going, info(100, { isPaused: true }), timerActions.ticked(1));
  const ended = after(...going, timerActions.ticked(120));

  expect(after(...going, timerActions.ticked(1), timerActions.ticked(60))).toMatchObject({
    displayTimeLeft: 39,
    counter: 2,
  });
  expect(paused.displayTimeLeft).toBe(100);
  expect(ended).toMatchObject({
    displayTimeLeft: 0,
    timerEnded: true,
    shouldShowPaywall: true,
    timerEndedModalOpen: true,
  });
  expect([after(info(100)), after(...going), paused, ended].map(timerStatus)).toEqual([
    'start',
    'play',
    'paused',
    'completed',
  ]);
});
