import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseSeated } from '#shared/access/seats.ts';
import { centsIn, formatMoney, gstIn } from '#shared/billing/money.ts';
import { standingOf } from '#shared/billing/standing.ts';
import { day } from '#shared/kit/dates.ts';
import { seeded } from '#tests/support/seeded.ts';

const runs = seeded(7, 300);
const cents = fc.integer({ min: 0, max: 99_999_999 });
const paid = { state: 'paid', datedAt: 0, coversUntil: 30 * day } as const;
const facts = {
  status: 'active',
  startedAt: 0,
  periodEndsAt: 60 * day,
  endedAt: null,
  autoRenew: true,
  hasCard: true,
  payments: [paid],
};

test('any amount reads back as it is written, and its GST is 15% of the rest to the cent', () => {
  fc.assert(
    fc.property(cents, (amount) => {
      expect(centsIn(formatMoney(amount))).toBe(amount);
      expect(Math.abs((amount - gstIn(amount)) * 0.15 - gstIn(amount))).toBeLessThan(0.6);
    }),
    runs,
  );
  expect(['19.5', '1e3', '-5', '1,00', ''].map(centsIn)).toEqual([1950, null, null, null, null]);
});

test.each([
  ['renewing', {}, 'active', 67],
  ['stopped', { autoRenew: false }, 'active', 60],
  ['on trial with no card', { status: 'trialing', hasCard: false, payments: [] }, 'trial', 60],
  [
    'unpaid since day 30',
    { status: 'past_due', payments: [paid, { state: 'failed', datedAt: 30 * day }] },
    'overdue',
    37,
  ],
  [
    'refunded for this period',
    { payments: [paid, { state: 'refunded', datedAt: 30 * day }] },
    'reversed',
    30,
  ],
  ['refunded for an earlier period', { payments: [{ ...paid, state: 'refunded' }, paid] }, 'active', 67],
  ['cancelled on day 40', { status: 'canceled', endedAt: 40 * day }, 'ended', 40],
  ['never paid', { status: 'incomplete_expired', endedAt: day, payments: [] }, 'ended', 0],
  ['in a state that Stripe adds later', { status: 'new' }, 'ended', 0],
])('a plan that is %s', (_, changes, state, days) => {
  expect(standingOf({ ...facts, ...changes } as never)).toEqual({ state, accessEndsAt: days * day });
});

test('seating fills what it can, wastes no seat, and puts the chosen first', () => {
  const claim = fc.record({
    memberId: fc.nat(),
    isChosen: fc.boolean(),
    isSeated: fc.boolean(),
    isCovered: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(claim), fc.nat(8), (claims, seats) => {
      const [seated, needing] = [chooseSeated(claims, seats), claims.filter(({ isCovered }) => !isCovered)];
      const chosenIn = (some) => some.filter(({ isChosen }) => isChosen).length;
      expect(needing).toEqual(expect.arrayContaining(seated));
      expect([seated.length, chosenIn(seated)]).toEqual([
        Math.min(seats, needing.length),
        Math.min(seats, chosenIn(needing)),
      ]);
    }),
    runs,
  );
});
