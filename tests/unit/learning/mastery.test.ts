import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCaptions } from '#server/domains/curriculum/library/captions.ts';
import { afterFirstTry } from '#server/domains/learning/review-schedule.ts';
import { day } from '#shared/kit/dates.ts';
import { estimateGrade } from '#shared/learning/estimate.ts';
import { isSecure, rightAnswersNeeded } from '#shared/learning/mastery.ts';
import { placementGrades, skillsToCheck } from '#shared/learning/placement.ts';
import { layOutSkills } from '#shared/learning/skill-layout.ts';
import { seeded } from '#tests/support/seeded.ts';

const tries = fc.array(fc.boolean(), { maxLength: 20 });

test('after any history, secure means four of the last five, and a secure skill has a review date', () => {
  const holds = (history) => {
    const memory = history.reduce(
      (before, isRight, index) => afterFirstTry(before, isRight, new Date(index * day)),
      { recent: [], schedule: null },
    );
    expect(isSecure(memory)).toBe(history.slice(-5).filter(Boolean).length >= 4);
    if (isSecure(memory)) expect(memory.schedule.due.getTime()).toBeGreaterThan((history.length - 1) * day);
  };
  fc.assert(fc.property(tries, holds), seeded(13));
});

test('the answers said to be needed are exactly enough', () => {
  const holds = (history) => {
    const after = (count) => ({ recent: [...history, ...Array(count).fill(true)].slice(-5) });
    const needed = rightAnswersNeeded(after(0));
    return isSecure(after(needed)) && (needed === 0 || !isSecure(after(needed - 1)));
  };
  fc.assert(fc.property(tries, holds), seeded(14));
});

const grades = ['Achieved', 'Merit', 'Excellence'].map((name, position) => ({ name, slug: name, position }));
const estimate = (rights) =>
  estimateGrade(rights.map((isRight, index) => ({ isRight, grade: grades[Math.floor(index / 3)] })));

test.each([
  ['000 000 000', undefined],
  ['110 100 000', 'Achieved'],
  ['100 110 000', 'Merit'],
  ['111 000 100', 'Achieved'],
  ['111 111 011', 'Excellence'],
])('%s right at each grade points to %s', (marks, name) => {
  expect(estimate(marks.match(/\d/g)!.map((mark) => mark === '1'))?.name).toBe(name);
});

test('one more right answer never lowers an estimate or a placement', () => {
  const holds = (rights, index) => {
    const better = rights.with(index, true);
    const starts = (answers) => placementGrades(answers, 2).starts;
    return (
      (estimate(better)?.position ?? -1) >= (estimate(rights)?.position ?? -1) &&
      starts(better).every((grade, skill) => grade >= starts(rights)[skill]! && grade <= 2)
    );
  };
  fc.assert(
    fc.property(fc.array(fc.boolean(), { minLength: 9, maxLength: 9 }), fc.nat(8), holds),
    seeded(15),
  );
});

test('a check of a long standard stays short', () => {
  expect(skillsToCheck(Array.from({ length: 16 }, (_, index) => index))).toEqual([0, 2, 4, 6, 8, 10, 12, 14]);
});

test('on the map, no two skills share a place and every arrow points right', () => {
  const holds = (links) => {
    const placed = layOutSkills(
      links.map((earlier, id) => ({ id, prerequisites: earlier.filter((other) => other < id) })),
    );
    const pointsRight = placed.every(({ column, prerequisites }) =>
      prerequisites.every((id) => placed[id]!.column < column),
    );
    return pointsRight && new Set(placed.map(({ column, row }) => `${column} ${row}`)).size === placed.length;
  };
  fc.assert(
    fc.property(fc.array(fc.array(fc.nat(10), { maxLength: 3 }), { maxLength: 12 }), holds),
    seeded(16),
  );
});

test('captions become a transcript without their markup, notes or settings', () => {
  const file =
    'WEBVTT\n\nNOTE unseen\n\nfirst\n00:01.500 --> 00:04.000 line:0\n<v Kiri>x &lt; 3,\nso stop\n\n01:00:02.000 --> 01:00:03.000\nEnd\n';
  expect(readCaptions(file)).toEqual([
    { start: 1.5, text: 'x < 3, so stop' },
    { start: 3602, text: 'End' },
  ]);
  expect(() => readCaptions('1\n00:00:01,000 --> 00:00:02,000\nSRT')).toThrow('WebVTT');
});
