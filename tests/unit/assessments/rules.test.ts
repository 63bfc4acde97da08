import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placePasted, readGrade, readMark } from '#shared/assessments/pasted-marks.ts';
import { isValidMark, markFor, resultOf, usualCutScores } from '#shared/assessments/results.ts';
import { gradeSlugs } from '#shared/assessments/schemas.ts';
import { acrossTheRange, discrimination } from '#shared/assessments/statistics.ts';
import { seeded } from '#tests/support/seeded.ts';

const runs = seeded(6, 200);
const items = [{ points: 8 }, { points: 8 }, { points: 8 }];
const scheme = { marking: 'grade-scores' as const, items, cutScores: usualCutScores(items) };
const score = fc.integer({ min: 0, max: 8 });
const script = fc.tuple(score, score, score);

test.each([
  [[2, 2, 2], 'not-achieved'],
  [[3, 2, 2], 'achieved'],
  [[4, 4, 4], 'achieved'],
  [[5, 4, 4], 'merit'],
  [[7, 6, 6], 'excellence'],
  [[8, 8, null], null],
])('grade scores of %j give %s', (marks, grade) => {
  expect(resultOf(scheme, marks).grade).toBe(grade);
});

test('a higher mark never gives a lower grade', () => {
  const rank = (marks) => gradeSlugs.indexOf(resultOf(scheme, marks).grade!);
  fc.assert(
    fc.property(script, score, (marks, other) => {
      expect(rank(marks.with(0, Math.max(other, marks[0])))).toBeGreaterThanOrEqual(rank(marks));
    }),
    runs,
  );
});

test('part marks are valid marks, and only a wholly right answer gets them all', () => {
  const count = fc.integer({ min: 1, max: 12 });
  fc.assert(
    fc.property(
      fc.constantFrom('points', 'grade-scores'),
      count,
      count,
      fc.nat(12),
      (method, points, pieces, right) => {
        const mark = markFor(method, points, Math.min(right, pieces) / pieces);
        expect(isValidMark(method, points, mark)).toBe(true);
        expect(mark === points).toBe(right >= pieces);
      },
    ),
    runs,
  );
});

test('discrimination is a correlation, and is withheld where it would mean nothing', () => {
  expect(
    discrimination(
      [
        [0, 1],
        [1, 3],
        [1, 2],
        [2, 5],
        [2, 4],
      ],
      0,
    ),
  ).toBe(0.94);
  expect(
    discrimination(
      [
        [0, 0],
        [1, 1],
      ],
      0,
    ),
  ).toBeNull();
  expect(
    discrimination(
      [
        [1, 0],
        [1, 1],
        [1, 2],
        [1, 3],
        [1, 4],
      ],
      0,
    ),
  ).toBeNull();
  fc.assert(
    fc.property(fc.array(script), (scripts) => {
      expect(Math.abs(discrimination(scripts, 1) ?? 0)).toBeLessThanOrEqual(1);
    }),
    runs,
  );
});

test('a sample has the size asked for, with the best and the worst', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 60 }), fc.integer({ min: 2, max: 30 }), (length, size) => {
      const sample = acrossTheRange([...Array(length).keys()], size);
      expect([sample.length, sample[0], sample.at(-1)]).toEqual([Math.min(length, size), 0, length - 1]);
    }),
    runs,
  );
});

const students = [
  { firstName: 'Sam', surname: 'Lee', studentId: '0012' },
  { firstName: 'Sam', surname: 'Lee', studentId: '0013' },
  { firstName: 'Tāne', surname: 'Ngata', studentId: null },
];
const corner = { row: 0, column: 0 };

test('pasted marks find their student by id or name, and a name that two share is reported', () => {
  const { cells, unmatched } = placePasted(
    'Name\tQ1\tQ2\r\nNgata, Tane\t1\t2\r\n13\t3\tAbs\r\nSam Lee\t5\t6\r\n',
    students,
    2,
    corner,
  );

  expect(cells.map(({ row, column, text }) => `${row}${column}:${text}`)).toEqual([
    '20:1',
    '21:2',
    '10:3',
    '11:',
  ]);
  expect(unmatched).toEqual(['Sam Lee']);
});

test('bare marks fill down from the cell pasted into', () => {
  expect(placePasted('A3\nM5\nE7', students, 2, { row: 1, column: 1 })).toEqual({
    cells: [
      { row: 1, column: 1, text: 'A3' },
      { row: 2, column: 1, text: 'M5' },
    ],
    unmatched: ['line 3'],
  });
  expect(['m5', '2,5', '', 'five', '-1'].map(readMark)).toEqual([5, 2.5, null, NaN, NaN]);
  expect(['N', 'not achieved', 'Merit', 'B'].map(readGrade)).toEqual([
    'not-achieved',
    'not-achieved',
    'merit',
    undefined,
  ]);
});

test('whatever is pasted stays inside the grid', () => {
  const text = fc.string({ unit: fc.constantFrom('\t', '\n', '1', 'Sam', ' ', 'Ngata Tāne', '0012') });
  fc.assert(
    fc.property(text, fc.nat(2), fc.nat(1), (pasted, row, column) => {
      const { cells } = placePasted(pasted, students, 2, { row, column });
      expect(cells.filter((cell) => !students[cell.row] || cell.column > 1)).toEqual([]);
    }),
    runs,
  );
});
