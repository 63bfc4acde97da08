import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plotQuestion } from '#shared/questions/plot.ts';
import { seeded } from '#tests/support/seeded.ts';

const graph = { alt: 'Axes', x: { from: -6, to: 6 }, y: { from: -6, to: 6 } };

/** Reads "1,2 3,4" as two points. */
const places = (text) => text.split(' ').map((pair) => pair.split(','));

function question(fields, answer, mistaken?) {
  const mistakes = mistaken ? [{ answer: places(mistaken), name: 'Foreseen', feedback: 'Look again.' }] : [];
  const prompt = plotQuestion.prompt.parse({ graph, ...fields });
  const variant = { prompt, key: plotQuestion.key.parse({ answer: places(answer), mistakes }), seed: 1 };
  return {
    variant,
    mark: (given) => plotQuestion.mark({ points: places(given).map((pair) => pair.map(Number)) }, variant),
    faults: plotQuestion.faults!(prompt, variant.key),
  };
}

test('points are judged as a set', () => {
  const { mark } = question({}, '-2,0 2,0 0,-4', '2,0');
  expect(mark('0,-4 2,0 -2,0')).toEqual({ verdict: 'correct' });
  expect(mark('0,4 2,0 -2,0')).toEqual({ verdict: 'incorrect', isNear: true, pieces: [false, true, true] });
  expect(mark('0,-4 2,0 -2,0 1,1').verdict).toBe('incorrect');
  expect(mark('2,0')).toMatchObject({ misconception: 'Foreseen' });
});

test('too few points, or a point off the grid, costs no try', () => {
  const { mark } = question({}, '-2,0 2,0');
  for (const given of ['2,0', '2,0 2,0', '2,0 0.5,0', '2,0 7,0'])
    expect(mark(given).verdict).toBe('unreadable');
  const line = question({ plot: 'line' }, '0,1 1,3');
  for (const given of ['0,1', '0,1 0,1', '0,1 1,3 2,5']) expect(line.mark(given).verdict).toBe('unreadable');
});

test('a line is matched to a mistake by any two of its points, and a parallel one is near', () => {
  const { mark } = question({ plot: 'line' }, '0,1 1,3', '0,2 1,3');
  expect(mark('-2,0 4,6')).toMatchObject({ misconception: 'Foreseen' });
  expect(mark('0,0 1,2')).toMatchObject({ verdict: 'incorrect', isNear: true });
});

test('a line is right exactly when both points are on it', () => {
  const place = fc.tuple(fc.integer({ min: -2, max: 2 }), fc.integer({ min: -2, max: 2 }));
  const line = fc.uniqueArray(place, { minLength: 2, maxLength: 2, selector: String });
  const agrees = (key, given) => {
    const [[ax, ay], [bx, by]] = key;
    const isSame = given.every(([x, y]) => (bx - ax) * (y - ay) === (by - ay) * (x - ax));
    expect(question({ plot: 'line' }, key.join(' ')).mark(given.join(' ')).verdict).toBe(
      isSame ? 'correct' : 'incorrect',
    );
  };
  fc.assert(fc.property(line, line, agrees), seeded(4, 1000));
});

test('the right response to a line given off the grid is on the grid', () => {
  const { variant, faults } = question({ plot: 'line' }, '0,1/2 2,3/2');
  expect(faults).toEqual([]);
  expect(plotQuestion.mark(plotQuestion.rightResponse(variant)!, variant)).toEqual({ verdict: 'correct' });
});

test('a finer snap admits fractions', () => {
  expect(question({ snap: ['1/3', 0.2] }, '-2/3,0.6').mark('-0.666666666667,0.6').verdict).toBe('correct');
});

test.each([
  [{}, '3/2,0', /\(1.5, 0\) cannot be plotted/],
  [{}, '7,0', /cannot be plotted/],
  [{}, '1,0 1,0', /are the same/],
  [{ count: 2 }, '1,0', /count/],
  [{ snap: [0.01, 1] }, '1,0', /too fine/],
  [{ plot: 'line' }, '1,0 1,0', /two different points/],
  [{ plot: 'line' }, '0,1/2 1,1/2', /does not pass/],
])('the author is told about %j with %s', (fields, answer, fault) => {
  expect(question(fields, answer).faults).toEqual([expect.stringMatching(fault)]);
});
