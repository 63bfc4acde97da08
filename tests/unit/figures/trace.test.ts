import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromPixels } from '#shared/figures/plane.ts';
import { readFunction, type RealFunction } from '#shared/figures/read.ts';
import { traceCurve } from '#shared/figures/trace.ts';
import { seeded } from '#tests/support/seeded.ts';

const plane = { x: { from: -5, to: 5 }, y: { from: -5, to: 5 }, width: 400, height: 400 };

function piecesOf(rule, domain?) {
  return traceCurve(readFunction(rule) as RealFunction, plane, domain).map((piece) =>
    piece.map((pixel) => fromPixels(plane, pixel)),
  );
}

test.each([
  ['x^2 - 3', 1],
  ['y = 1000x', 1],
  ['f(x) = 1/x', 2],
  ['tan x', 5],
  ['|x|/x', 2],
  ['sqrt(-1 - x^2)', 0],
])('%s is drawn in %i pieces', (rule, count) => {
  expect(piecesOf(rule)).toHaveLength(count);
});

test('a curve reaches the end of its domain', () => {
  const [semicircle] = piecesOf('sqrt(10 - x^2)');
  expect(semicircle[0][1]).toBeCloseTo(0, 1);
  expect(semicircle.at(-1)![1]).toBeCloseTo(0, 1);
  const [part] = piecesOf('x', { from: 1, to: 20 });
  expect([part[0][0], part.at(-1)![0]]).toEqual([expect.closeTo(1), 5]);
});

test('no piece crosses an asymptote, wherever it is', () => {
  const breaksAt = (hundredths, scale) => {
    const pieces = piecesOf(`${scale}/(x - (${hundredths / 100}))`);
    expect(pieces.map((piece) => [...new Set(piece.map(([x]) => Math.sign(x - hundredths / 100)))])).toEqual([
      [-1],
      [1],
    ]);
  };
  fc.assert(
    fc.property(fc.integer({ min: -400, max: 400 }), fc.constantFrom(-3, 0.01, 1), breaksAt),
    seeded(3, 100),
  );
});

test.each([
  ['y =', /Finish the function/],
  ['2t + 1', /t has no value/],
  ['x^2 + y^2 = 4', /one function of x/],
  ['(x + 1', /bracket/],
])('%s gets advice', (rule, advice) => {
  expect(readFunction(rule)).toEqual({ advice: expect.stringMatching(advice) });
});
