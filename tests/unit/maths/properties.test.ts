import fc from 'fast-check';
import katex from 'katex';
import { expect, test } from 'vitest';
import { expressionQuestion } from '#shared/questions/expression.ts';
import { expressionForms } from '#shared/questions/maths/mark-expression.ts';
import { parseMaths } from '#shared/questions/maths/parse.ts';
import { toTex } from '#shared/questions/maths/tex.ts';
import { numberQuestion } from '#shared/questions/number.ts';
import { quantityQuestion } from '#shared/questions/quantity.ts';
import { seeded } from '#tests/support/seeded.ts';
import { outcome, variantOf } from './marker.ts';

const runs = seeded(31, 200);
const small = fc.integer({ min: -12, max: 12 }).filter((value) => value !== 0);
const pieces = 'x y 2 0 9 .5 1e999 + - * / ^ ( ) | , = < ± ! % ² √ π sin log_ { } or m kg e ½'.split(' ');
const typing = fc.array(fc.constantFrom(...pieces, ' '), { maxLength: 9 }).map((parts) => parts.join(''));

const { expression } = fc.letrec((again) => ({
  expression: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom('x', 'y', '2', '0.3', 'pi'),
    fc
      .tuple(again('expression'), fc.constantFrom('+', '*', '/'), again('expression'))
      .map((parts) => `(${parts.join('')})`),
    fc
      .tuple(fc.constantFrom('arctan', 'sqrt', 'abs', 'cbrt'), again('expression'))
      .map(([name, input]) => `${name}(${String(input)})`),
  ),
}));

test('any typing gets a verdict from every kind of question', () => {
  const questions = [
    [numberQuestion, { answer: 2, significantFigures: 1 }],
    [quantityQuestion, { answer: '2 m' }],
    ...expressionForms.map((form) => [
      expressionQuestion,
      { form, answer: /equa|solved/.test(form) ? 'x<2' : 'x' },
    ]),
  ];
  const getsVerdicts = (text) =>
    questions.every(([type, fields]) =>
      ['right', 'near', 'wrong', 'unreadable'].includes(outcome(type, fields, text)),
    );
  fc.assert(fc.property(fc.oneof(typing, fc.string({ unit: 'binary' })), getsVerdicts), seeded(31, 120));
});

test('whatever can be read can be typeset', () => {
  const typesets = (text) => {
    const { tree } = parseMaths(text);
    return !tree || katex.renderToString(toTex(tree), { strict: true }).length > 0;
  };
  fc.assert(fc.property(typing, typesets), seeded(31, 1500));
});

test('a rearranged expression is right, and one that is out by a millionth is wrong', () => {
  const isTold = (first, second) => {
    const fields = { answer: `(${first}+${second})^2` };
    expect(outcome(expressionQuestion, fields, `${first}^2+2*${first}*${second}+${second}^2`)).toBe('right');
    expect(outcome(expressionQuestion, fields, `1.000001${fields.answer}`)).toBe('wrong');
  };
  fc.assert(fc.property(expression, expression, isTold), runs);
});

test('a product of polynomials, multiplied out, never passes as factorised', () => {
  const isCaught = (first, second, other) => {
    const product = Array(first.length + second.length - 1).fill(0);
    first.forEach((left, index) =>
      second.forEach((right, offset) => (product[index + offset] += left * right)),
    );
    const answer = product
      .map((value, degree) => `${value}*x^${degree}*${other}^${product.length - 1 - degree}`)
      .join('+');
    return outcome(expressionQuestion, { answer, form: 'factorised' }, answer) === 'near';
  };
  const factor = fc.array(small, { minLength: 2, maxLength: 4 });
  fc.assert(fc.property(factor, factor, fc.constantFrom('1', 'y'), isCaught), runs);
});

test('a quadratic inequality equals the interval between its roots, ends and all', () => {
  const matches = (low, width, scale) => {
    const high = low + Math.abs(width);
    const fields = {
      form: 'inequality',
      answer: `${scale * scale}x^2-(${scale * (low + high)})x+(${low * high})<=0`,
    };
    expect(outcome(expressionQuestion, fields, `${low}/${scale}<=x<=${high}/${scale}`)).toBe('right');
    expect(outcome(expressionQuestion, fields, `${low}/${scale}<x<=${high}/${scale}`)).toBe('wrong');
  };
  fc.assert(fc.property(small, small, fc.integer({ min: 1, max: 7 }), matches), seeded(31, 60));
});

test('the model answer is right at any size and accuracy', () => {
  const accuracy = fc.oneof(
    fc.record({ significantFigures: fc.integer({ min: 1, max: 6 }) }),
    fc.record({ decimalPlaces: fc.integer({ min: 0, max: 6 }) }),
  );
  const isRight = (digits, exponent, rules, form) => {
    const fields = { answer: `${digits}e${exponent}`, form, ...rules };
    const { text } = numberQuestion.rightResponse(variantOf(numberQuestion, fields));
    return outcome(numberQuestion, fields, text) === 'right';
  };
  const form = fc.constantFrom(undefined, 'decimal', 'percentage');
  fc.assert(fc.property(fc.integer(), fc.integer({ min: -20, max: 20 }), accuracy, form, isRight), runs);
});

test.each([
  '9^9^9^9',
  '999!',
  '9' + '!'.repeat(400),
  '('.repeat(249) + 'x' + ')'.repeat(249),
  '-'.repeat(499) + '1',
])('runaway input %# is not right, and does not hang or overflow the stack', (text) =>
  expect(['wrong', 'unreadable']).toContain(outcome(expressionQuestion, { answer: 'sin x' }, text)),
);
