import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSample } from '#server/domains/curriculum/library/samples.ts';
import { shuffled } from '#shared/kit/random.ts';
import { questionType } from '#shared/questions/registry.ts';
import { variantOf } from '#shared/questions/variant.ts';
import { seeded } from '#tests/support/seeded.ts';

const plain = { block: String, inline: String, spoken: String };

function served(written, seed = 1) {
  const variant = variantOf(
    parseSample(JSON.stringify({ stem: 'Ask', solution: 'Tell', ...written })).question,
    seed,
  );
  const type = questionType(variant.type);
  return {
    view: type.present(variant.prompt, seed, plain) as Record<string, { html: string }[]>,
    mark: (response) => type.mark(response, variant),
  };
}

const shownAt = (labels, ...texts) => texts.map((text) => labels.findIndex(({ html }) => html === text));
const forAnySeed = (check) => fc.assert(fc.property(fc.nat(), check), seeded(6, 50));
const options = ['one', 'two', 'three', 'four'];
const slip = { name: 'Slip', feedback: 'Look again.' };

test("however the options are shuffled, only the author's answer is right, and a mistake keeps its name", () => {
  forAnySeed((seed) => {
    const { view, mark } = served(
      { type: 'choice', options, answer: 3, mistakes: [{ answer: 1, ...slip }] },
      seed,
    );
    expect(shownAt(view.options, ...options).map((choice) => mark({ choice }))).toEqual([
      { verdict: 'incorrect', feedback: 'Look again.', misconception: 'Slip' },
      { verdict: 'incorrect' },
      { verdict: 'correct' },
      { verdict: 'incorrect' },
    ]);
  });
});

test('several choices are right only when they are all of the answers and no more', () => {
  forAnySeed((seed) => {
    const { view, mark } = served({ type: 'multiple-choice', options, answers: [1, 3] }, seed);
    const choosing = (...texts) => mark({ choices: shownAt(view.options, ...texts) });
    expect(choosing('three', 'one').verdict).toBe('correct');
    expect(choosing('one', 'one')).toMatchObject({ verdict: 'incorrect', isNear: true });
    expect(choosing('one', 'two', 'three').verdict).toBe('incorrect');
    expect([choosing().verdict, choosing('five').verdict]).toEqual(['unreadable', 'unreadable']);
  });
});

test('items never start in the right order, and only that order is right', () => {
  forAnySeed((seed) => {
    const { view, mark } = served({ type: 'ordering', order: options }, seed);
    const guess = shuffled(options, seed + 1);
    expect(view.items!.map(({ html }) => html)).not.toEqual(options);
    expect(mark({ order: shownAt(view.items, ...options) }).verdict).toBe('correct');
    expect(mark({ order: shownAt(view.items, ...guess) }).verdict === 'correct').toBe(
      guess.join() === options.join(),
    );
    expect(mark({ order: [0, 0, 1, 2] }).verdict).toBe('unreadable');
  });
});

test('each pair is marked by itself', () => {
  forAnySeed((seed) => {
    const { view, mark } = served(
      {
        type: 'matching',
        pairs: [
          [1, 'one'],
          [2, 'two'],
        ],
        extras: ['three'],
      },
      seed,
    );
    expect(mark({ matches: shownAt(view.options, 'one', 'two') }).verdict).toBe('correct');
    expect(mark({ matches: shownAt(view.options, 'one', 'three') })).toMatchObject({ pieces: [true, false] });
    expect(mark({ matches: [0, null] }).verdict).toBe('unreadable');
  });
});

test.each([
  [{ answer: "Ohm's law" }, '  ohm’s   Law. ', 'correct'],
  [{ answer: 'whānau' }, 'whanau', 'correct'],
  [{ answer: 'whānau', macrons: 'required' }, 'wha\u0304nau', 'correct'],
  [{ answer: 'whānau', macrons: 'required' }, 'whanau', 'incorrect'],
  [{ answer: 'CO', caseSensitive: true }, 'Co', 'incorrect'],
  [{ answer: 'vertex', alsoAccept: ['turning point'] }, 'Turning point', 'correct'],
  [{ answer: 'vertex' }, ' ', 'unreadable'],
])('the text key %j marks %j as %s', (key, text, verdict) => {
  expect(served({ type: 'text', ...key }).mark({ text }).verdict).toBe(verdict);
});

test('one unreadable gap costs no try, and is named', () => {
  const gaps = [
    { type: 'number', answer: 2 },
    { type: 'expression', answer: '2x' },
  ];
  const { mark } = served({ type: 'gaps', text: '[[1]] and [[2]]', gaps });

  expect(mark({ pieces: [{ text: '3' }, { text: '2x+' }] })).toMatchObject({
    verdict: 'unreadable',
    feedback: expect.stringMatching(/^Gap 2/),
  });
  expect(mark({ pieces: [{ text: '2' }] }).verdict).toBe('unreadable');
  expect(mark({ pieces: [{ text: '3' }, { text: 'x+x' }] })).toMatchObject({ pieces: [false, true] });
  expect(() => served({ type: 'gaps', text: '[[2]] and [[1]]', gaps })).toThrow('in order');
});

test('a wrong earlier answer is carried forward, through later formulas too', () => {
  const { mark } = served({
    type: 'parts',
    variables: { side: 2 + 2, area: 'side^2' },
    parts: [
      { stem: 'Side', type: 'number', answer: '<<side>>', gives: 'side' },
      { stem: 'Area', type: 'number', answer: '<<area>>' },
      { stem: 'Share', type: 'number', answer: '<<8 / side>>' },
    ],
  });
  const piecesFor = (...texts) => (mark({ pieces: texts.map((text) => ({ text })) }) as { pieces }).pieces;

  expect(piecesFor('5', '25', '1.6')).toEqual([false, true, true]);
  expect(piecesFor('5', '16', '2')).toEqual([false, true, true]);
  expect(piecesFor('5', '36', '2')).toEqual([false, false, true]);
  expect(piecesFor('4', '25', '2')).toEqual([true, false, true]);
  expect(piecesFor('0', '1', '1')).toEqual([false, false, false]);
});

test('feedback calls a value right only when it is', () => {
  const { mark } = served({ type: 'number', answer: '45.2196', decimalPlaces: 1 });
  expect([mark({ text: '45' }), mark({ text: '50' })]).toMatchObject([
    { isNear: true },
    { verdict: 'incorrect' },
  ]);
  expect(mark({ text: '50' })).not.toHaveProperty('isNear', true);
});

test('among several values, +- is plus or minus', () => {
  expect(
    served({ type: 'expression', form: 'set', answer: '4 ± sqrt(10)' }).mark({ text: '(8+-sqrt40)/2' })
      .verdict,
  ).toBe('correct');
});

test.each(['(x+2)/(x-4), x≠3', '(x+2)/(x-4) where x != 3'])('a restriction does no harm in %s', (text) => {
  expect(
    served({ type: 'expression', form: 'simplified', answer: '(x+2)/(x-4)' }).mark({ text }).verdict,
  ).toBe('correct');
});

test.each(['462 m2', '462m² (3sf)', '462 (to 3 s.f.)'])('%s is a way of writing 462 beside m²', (text) => {
  expect(served({ type: 'number', unit: 'm²', answer: 462 }).mark({ text }).verdict).toBe('correct');
});

test('a denominator without its brackets is near, and says so', () => {
  const { mark } = served({ type: 'expression', answer: '(5x-6)/(x(x-2))' });
  expect(mark({ text: '(5x-6)/x(x-2)' })).toMatchObject({ verdict: 'incorrect', isNear: true });
  expect(mark({ text: '(5x-7)/x(x-2)' })).not.toHaveProperty('isNear', true);
});
