import fc from 'fast-check';
import { expect, test } from 'vitest';
import { awardsFor } from '#shared/credits/awards.ts';
import { meetsAll, noCriteria, requirementsOf } from '#shared/pathways/eligibility.ts';
import { answer, fitsFor, statements } from '#shared/pathways/fit.ts';
import { isOldEnough, withoutSmallGroups } from '#shared/pathways/privacy.ts';
import { seeded } from '#tests/support/seeded.ts';

const runs = seeded(11, 200);
const total = (groups) => groups.reduce((sum, { count }) => sum + count, 0);

test('a fit is out of 6, as the page says, and saying yes raises only its own two areas', () => {
  const answers = fc.record(
    Object.fromEntries(statements.map(({ name }) => [name, fc.constantFrom(...answer.options)])),
  );
  fc.assert(
    fc.property(answers, fc.constantFrom(...statements), (given, { name, main, second }) => {
      const before = fitsFor({ ...given, [name]: 'No' });
      for (const { area, score, most } of fitsFor({ ...given, [name]: 'Yes' })) {
        expect(most).toBe(6);
        expect(score - before.find((fit) => fit.area === area)!.score).toBe(
          { [main]: 4, [second]: 2 }[area] ?? 0,
        );
      }
    }),
    runs,
  );
});

test('no group under 5 is shown, or left over when the rest are taken from the total', () => {
  fc.assert(
    fc.property(fc.array(fc.record({ count: fc.integer({ min: 1, max: 12 }) })), (groups) => {
      const shown = withoutSmallGroups(groups);
      expect(shown.filter(({ count }) => count < 5)).toEqual([]);
      expect(shown.length).toBeGreaterThanOrEqual(groups.filter(({ count }) => count >= 5).length - 1);
      if (shown.length > 0) expect([1, 2, 3, 4]).not.toContain(total(groups) - total(shown));
    }),
    runs,
  );
});

test('a student is old enough from their sixteenth birthday', () => {
  const date = (year, days) => new Date(Date.UTC(year, 0, days)).toISOString().slice(0, 10);
  fc.assert(
    fc.property(
      fc.integer({ min: 2000, max: 2020 }),
      fc.integer({ min: 1, max: 365 }),
      fc.integer({ min: -3, max: 3 }),
      (year, days, later) => {
        expect(isOldEnough(date(year, days), date(year + 16, days + later))).toBe(later >= 0);
      },
    ),
    runs,
  );
});

test('an endorsement or a rank score is met by that or better', () => {
  const endorsements = [null, 'Merit', 'Excellence'] as const;
  const standing = fc.record({ rank: fc.nat(2), rankScore: fc.nat(320) });
  fc.assert(
    fc.property(standing, standing, (held, asked) => {
      const awards = {
        ...awardsFor([]),
        rankScore: held.rankScore,
        certificates: [{ level: 2, endorsement: endorsements[held.rank] }],
      };
      const criteria = {
        ...noCriteria,
        level: 2,
        endorsement: endorsements[asked.rank],
        rankScore: asked.rankScore,
      };
      expect(meetsAll(requirementsOf(criteria, awards, null))).toBe(
        held.rank >= asked.rank && held.rankScore >= asked.rankScore,
      );
    }),
    runs,
  );
});
