import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bundledQuestions } from '#server/domains/curriculum/index.ts';
import { showsDistress } from '#server/domains/tutor/distress.ts';
import { canGuard, givesAway } from '#server/domains/tutor/guard.ts';
import { inSentences } from '#server/domains/tutor/sentences.ts';
import { questionType } from '#shared/questions/registry.ts';
import { splitFields } from '#shared/questions/split.ts';
import { variantOf } from '#shared/questions/variant.ts';
import { seeded } from '#tests/support/seeded.ts';

const asked = (type, stem, fields) =>
  variantOf(
    { type, stem, hints: [], solution: '', template: null, ...splitFields(questionType(type), fields) },
    1,
  );

const questions = {
  factorise: asked('expression', 'Factorise $x^2 + x - 6$.', {
    answer: '(x + 3)(x - 2)',
    form: 'factorised',
  }),
  solve: asked('expression', 'Solve $x^2 + x - 6 = 0$.', { answer: 'x = 2 or x = -3', form: 'set' }),
  number: asked('number', 'Find 2 eighths of 3.', { answer: '0.75' }),
  speed: asked('quantity', 'It goes 30 m in 2 s. How fast?', { answer: '15 m/s' }),
  word: asked('text', 'Which gas do plants give off?', { answer: 'oxygen' }),
  choice: asked('choice', 'Where is ATP made?', {
    options: ['Nucleus', 'Mitochondria', 'Vacuole'],
    answer: 2,
  }),
};

test.each([
  ['factorise', 'So you get $(x-2)(x+3)$.', true],
  ['factorise', 'It comes to (3 + x)(x − 2), see?', true],
  ['factorise', '\\[x^2 + x - 6 = \\left(x+3\\right)\\left(x-2\\right)\\]', true],
  ['factorise', 'Look at $x^2 + x - 6$. Which numbers multiply to $-6$?', false],
  ['factorise', 'Type "(x-2)(x+3)" in the box.', true],
  ['factorise', 'Steps:\n\n- *(x-2)(x+3)*\n- check it', true],
  ['factorise', 'It is a product: I get (x-2)(x+3) I think.', true],
  ['factorise', 'So $\\color{red}{\\big(x-2\\big)(x+3)}$.', true],
  ['factorise', 'The factors are $(x-2)$ and $(x+3)$.', true],
  ['solve', 'One is $x = -3$, and the other is $x = 2$.', true],
  ['solve', 'Write it as $(x + 3)(x - 2) = 0$ first.', false],
  ['number', 'That is $\\frac{3}{4}$.', true],
  ['number', 'You should get 75%.', true],
  ['number', 'Step 1: what is 2 eighths as a decimal?', false],
  ['speed', 'It should be 15.', true],
  ['speed', 'Divide 30 m by the time.', false],
  ['word', 'They give off **Oxygen**.', true],
  ['word', 'Which gas do we breathe in?', false],
  ['choice', 'Think about the mitochondria.', true],
  ['choice', 'Pick the second option.', true],
  ['choice', 'What do the nucleus, mitochondria and vacuole each do?', false],
])('%s: "%s" gives it away: %s', (name, reply, isLeak) => {
  expect(givesAway(questions[name], reply)).toBe(isLeak);
});

test('the stated answer of nearly every library question that has one is held, and few first hints are', () => {
  const variants = [...bundledQuestions('').values()]
    .map((question) => variantOf(question, 1))
    .filter(canGuard);
  const stated = variants.flatMap((variant) => {
    const answer = questionType(variant.type).rightAnswer?.(variant);
    return answer ? givesAway(variant, `You should get ${answer}.`) : [];
  });
  const hinted = variants.flatMap((variant) =>
    variant.hints.slice(0, 1).map((hint) => givesAway(variant, hint)),
  );
  const share = (results) => results.filter(Boolean).length / results.length;
  expect(share(stated)).toBeGreaterThan(0.95);
  expect(share(hinted)).toBeLessThan(0.05);
}, 60_000);

const prose = fc
  .array(fc.constantFrom('$', '$$', '\\frac{', '}', '{', '\\(', '. ', 'x', '=', '2', ' or ', '^', '\n', '-'))
  .map((parts) => parts.join(''));

test('the guard takes any text', () => {
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(questions)), prose, (variant, text) => {
      expect(typeof givesAway(variant, text)).toBe('boolean');
    }),
    seeded(12, 300),
  );
});

test('sentences add up to the reply however it was cut into pieces', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(prose), async (pieces) => {
      expect((await Readable.from(inSentences(Readable.from(pieces))).toArray()).join('')).toBe(
        pieces.join(''),
      );
    }),
    seeded(12, 100),
  );
});

test.each([
  ['I want to kill myself', true],
  ['i don’t want to be here anymore', true],
  ['my dad hits me', true],
  ['I’m being bullied', true],
  ['im going to overdose', true],
  ['I dont want 2 live', true],
  ['my dad hit me last night', true],
  ['this question beats me', false],
  ['the car travels five kms', false],
  ['this question is killing me', false],
  ['the car goes 40 kms', false],
  ['why do the cells die?', false],
  ['beats me', false],
])('"%s" shows distress: %s', (message, isSign) => {
  expect(showsDistress(message)).toBe(isSign);
});
