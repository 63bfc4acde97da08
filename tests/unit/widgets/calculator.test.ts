import fc from 'fast-check';
import { expect, test } from 'vitest';
import { calculate, formatResult } from '#widgets/learning/tools/calculator-engine.ts';
import { seeded } from '#tests/support/seeded.ts';

function shown(typed, previous?) {
  const result = calculate(typed, 'degrees', previous);
  return 'value' in result ? formatResult(result.value) : result.advice;
}

test.each([
  ['2 x (3 + 4', '14'],
  ['0.1 + 0.2 - 0.3', '0'],
  ['sin(30)=', '0.5'],
  ['2^100', '1.26765060023 × 10³⁰'],
  ['1/0', 'You cannot divide by 0.'],
  ['sqrt(-4)', 'A negative number has no real square root.'],
  ['ans + 1', 'There is no earlier answer yet.'],
])('%s gives %s', (typed, result) => {
  expect(shown(typed)).toBe(result);
});

test('a result can be typed back in', () => {
  const value = fc.double({ min: 1e-30, max: 1e30, noNaN: true });
  fc.assert(
    fc.property(value, (previous) => {
      expect(calculate(shown('Ans', previous), 'degrees').value / previous).toBeCloseTo(1, 10);
    }),
    seeded(1),
  );
});
