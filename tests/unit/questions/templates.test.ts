import fc from 'fast-check';
import { expect, test } from 'vitest';
import { questionFaults } from '#server/domains/curriculum/library/check-question.ts';
import { parseSample } from '#server/domains/curriculum/library/samples.ts';
import { evaluateReal } from '#shared/questions/maths/evaluate.ts';
import { parseMaths } from '#shared/questions/maths/parse.ts';
import { fillBlanks } from '#shared/questions/template/fill.ts';
import { drawValues } from '#shared/questions/template/variables.ts';
import { variantOf } from '#shared/questions/variant.ts';
import { seeded } from '#tests/support/seeded.ts';

const filled = (text, variables = {}) =>
  fillBlanks(text, drawValues({ variables: Object.entries(variables), constraints: [] } as never, 1));
const question = (written) =>
  parseSample(JSON.stringify({ type: 'number', stem: '<<a>>', solution: 'So', answer: '<<a>>', ...written }))
    .question;

test.each([
  ['<<a x + b>>', { a: 1, b: -3 }, 'x - 3'],
  ['<<a x^2 + b x + c = 0>>', { a: -1, b: 0, c: 4 }, '-x^2 + 4 = 0'],
  ['<<(x + a)(x - b)>>', { a: -2, b: 0 }, 'x(x - 2)'],
  ['<<a x^b>>', { a: 3, b: 1 }, '3x'],
  ['<<a / b>> <<a / c>> <<decimal(a / b)>>', { a: 6, b: -4, c: 0.5 }, '-3/2 12 -1.5'],
  [
    '<<0.1 + 0.2>> <<round(1.005, 2)>> <<round(-2.5)>> <<round(ln(2), 3)>> <<round(3.1, 2)>>',
    {},
    '0.3 1.01 -3 0.693 3.10',
  ],
  ['<<sqrt(a)>> <<sqrt(49/4)>> <<8^(2/3)>> <<2^-2>>', { a: 12 }, '2sqrt(3) 7/2 4 1/4'],
  ['<<bracket(a)>> <<bracket(-a)>> <<signed(-a x)>><<signed(0)>>', { a: -2 }, '(-2) 2 +2x'],
  [
    '<<if(a > 0 and a != 3, up, down)>>',
    { a: 3, up: { oneOf: ['rises'] }, down: { oneOf: ['falls'] } },
    'falls',
  ],
  ['\\$<<a/2>> is $<<a/2>>$, as $x < <<a>>$', { a: 3 }, '\\$3/2 is $\\frac{3}{2}$, as $x < 3$'],
])('%s with %j reads as %s', (text, variables, expected) => {
  expect(filled(text, variables)).toBe(expected);
});

const formulas = fc.letrec((again) => ({
  formula: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom('a', 'b', 'c', 'x', 'y', '2'),
    fc
      .tuple(again('formula'), fc.constantFrom('+', '-', '*', '/'), again('formula'))
      .map((parts) => `(${parts.join(' ')})`),
    fc
      .tuple(again('formula'), fc.constantFrom('a', 'b', '2'))
      .map(([base, exponent]) => `(${String(base)})^${exponent}`),
  ),
})).formula;

test('tidying never changes a value, and never leaves 1x, 0x, + - or ^1', () => {
  const small = fc.integer({ min: -3, max: 3 });
  const valueOf = (text, values) =>
    evaluateReal((parseMaths(text) as { tree }).tree, { ...values, x: 1.37, y: -0.61 });
  const isFaithful = (formula, values) => {
    const expected = valueOf(formula, values);
    fc.pre(Math.abs(expected) < 1e6);
    const text = filled(`<<${formula}>>`, values);
    expect(valueOf(text, {})).toBeCloseTo(expected, 5);
    expect(text).not.toMatch(/[+-] ?-|(?<![\d^])[01] ?[xy]|\^1\b/);
  };
  fc.assert(fc.property(formulas, fc.record({ a: small, b: small, c: small }), isFaithful), seeded(11, 1500));
});

test('a seed always gives the same variant, within its ranges and constraints', () => {
  const variables = {
    a: { from: -2, to: 2, step: 0.5, except: [0] },
    b: { oneOf: [1, 2, 3] },
    c: 'b / (a - 1)',
  };
  const template = question({ variables, constraints: ['a < b'], stem: '<<a>> <<b>>' });
  const isSound = (seed) => {
    const [a, b] = variantOf(template, seed).stem.split(' ').map(Number);
    expect(variantOf(template, seed).stem).toBe(`${a} ${b}`);
    expect([-2, -1.5, -1, -0.5, 0.5, 1.5, 2]).toContain(a);
    expect(a).toBeLessThan(b!);
  };
  fc.assert(fc.property(fc.nat(), isSound), seeded(12));
});

test.each([
  [{}, undefined],
  [{ mistakes: [{ answer: '<<a^2>>', name: 'Squares', feedback: 'No' }] }, 'equals the answer'],
  [{ type: 'choice', options: ['$<<2a>>$', '$<<a + 7>>$'], answer: 1 }, 'offered twice'],
  [{ type: 'expression', answer: '<<a x + 2a>>', form: 'factorised' }, 'not marked right'],
  [{ stem: '$<<a>>x$' }, 'does not read naturally'],
  [{ hints: ['$\\nonsense <<a>>$'] }, 'Undefined control sequence'],
  [{ solution: 'It costs $<<a>>.' }, 'no partner'],
  [{ constraints: ['a > 9'] }, 'No values met the constraints'],
  [{ constraints: ['a = 2'] }, 'Every variant is the same'],
])('the content check on %j finds %s', (changes, fault) => {
  const faults = questionFaults(question({ variables: { a: { from: 1, to: 9 } }, ...changes }));
  expect(faults.join(' ')).toMatch(fault ?? /^$/);
});
