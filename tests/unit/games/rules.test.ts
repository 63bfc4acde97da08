import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ordinal, pointsFor, ranked, smallestTeam, studyScore } from '#shared/games/rules.ts';
import { seeded } from '#tests/support/seeded.ts';

function holds<Values>(property: fc.IProperty<Values>) {
  fc.assert(property, seeded(12, 200));
}

test('a right answer earns 500 to 1,000, never less for being quicker, and a wrong one nothing', () => {
  const share = fc.double({ min: -1, max: 2, noNaN: true });
  holds(
    fc.property(share, share, (first, second) => {
      const [slow, quick] = [Math.min(first, second), Math.max(first, second)].map((left) =>
        pointsFor(true, left),
      );
      expect(500 <= slow && slow <= quick && quick <= 1000).toBe(true);
      expect(pointsFor(false, first)).toBe(0);
    }),
  );
});

test('a place is one more than the number of higher scores', () => {
  holds(
    fc.property(fc.array(fc.nat(5)), (scores) => {
      for (const { score, place } of ranked(scores.map((each) => ({ score: each }))))
        expect(place).toBe(1 + scores.filter((other) => other > score).length);
    }),
  );
  expect([1, 2, 3, 4, 11, 22].map(ordinal)).toEqual(['1st', '2nd', '3rd', '4th', '11th', '22nd']);
});

test('teams never differ in size by more than one', () => {
  holds(
    fc.property(fc.integer({ min: 2, max: 6 }), fc.nat(40), (teams, players) => {
      const taken: (number | null)[] = [];
      while (taken.length < players) taken.push(smallestTeam(teams, taken));
      const sizes = Array.from({ length: teams }, (_, team) => taken.filter((each) => each === team).length);
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
    }),
  );
});

test('putting one more answer right always raises a study score', () => {
  holds(
    fc.property(fc.array(fc.boolean(), { minLength: 1 }), fc.nat(), (results, place) => {
      const [wrong, right] = [false, true].map((result) =>
        studyScore(results.with(place % results.length, result)),
      );
      expect(right.score).toBeGreaterThan(wrong.score);
    }),
  );
  expect(studyScore([true, true, false, true])).toEqual({ score: 350, streak: 1, longestStreak: 2 });
});
