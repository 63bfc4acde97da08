import fc from 'fast-check';
import { expect, test } from 'vitest';
import { minute } from '#shared/kit/dates.ts';
import { creditSummary } from '#shared/parents/credit-summary.ts';
import { estimateMinutes } from '#shared/parents/study-time.ts';
import { minutesInWords } from '#shared/parents/wording.ts';
import { seeded } from '#tests/support/seeded.ts';

const inMinutes = (minutes) => estimateMinutes(minutes.map((each) => each * minute));

test('short gaps count in full, and a break as one minute', () => {
  expect([[], [5], [0, 4, 14], [0, 4, 15]].map(inMinutes)).toEqual([0, 1, 15, 6]);
  expect([0, 1, 60, 135].map(minutesInWords)).toEqual([
    '0 minutes',
    '1 minute',
    '1 hour',
    '2 hours 15 minutes',
  ]);
});

test('the estimate ignores order and repeats, and never passes the time that went by', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(200), { minLength: 1 }), (moments) => {
      expect(inMinutes([...moments.toReversed(), ...moments])).toBe(inMinutes(moments));
      expect(inMinutes(moments)).toBeGreaterThan(0);
      expect(inMinutes(moments)).toBeLessThanOrEqual(Math.max(...moments) - Math.min(...moments) + 1);
    }),
    seeded(1),
  );
});

test('credits are shown at a level studied in the latest year, with what that level lacks', () => {
  const result = fc.record({
    grade: fc.constantFrom('not-achieved', 'achieved', 'merit', 'excellence'),
    year: fc.integer({ min: 2025, max: 2026 }),
    level: fc.integer({ min: 1, max: 3 }),
    credits: fc.integer({ min: 1, max: 20 }),
  });
  fc.assert(
    fc.property(fc.array(result, { minLength: 1 }), (given) => {
      const results = given.map((each, index) => ({
        ...each,
        standard: `${index}`,
        mode: 'internal' as const,
        subject: null,
      }));
      const { level, earned, needed, sentences } = creditSummary(results)!;
      const latest = Math.max(...given.map(({ year }) => year));
      expect(given.some((each) => each.year === latest && each.level === level)).toBe(true);
      expect(sentences.join().includes(`Level ${level} needs ${needed - earned} more`)).toBe(earned < needed);
    }),
    seeded(1),
  );
});
