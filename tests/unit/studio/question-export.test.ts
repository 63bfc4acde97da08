import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outlineOf, writeQuestionFile } from '#server/domains/studio/question-files/index.ts';
import { escapeText } from '#server/domains/studio/question-files/text/escape.ts';
import { blankDraft } from '#shared/questions/draft.ts';
import { libraryQuestions } from '#tests/support/library-questions.ts';
import { moodleBank } from '#tests/support/moodle-bank.ts';
import { readText, verdictOn } from '#tests/support/question-files.ts';
import { seeded } from '#tests/support/seeded.ts';

const formats = ['gift', 'moodle-xml'] as const;
const named = (question) => ({
  name: 'Sample',
  category: null,
  question: { ...blankDraft(question.type), stem: 'Well?', ...question },
});
const write = (format, questions) =>
  writeQuestionFile(format, questions, () => Promise.reject(new Error('No media')));

test('Moodle XML carries a bank and its picture there and back, and GIFT names the picture as lost', async () => {
  const bank = await readText(moodleBank);
  const xml = await writeQuestionFile('moodle-xml', bank.questions, async () => bank.images[0].content);
  const back = await readText(xml.text);
  expect([xml.problems, back.problems, back.images.length]).toEqual([[], [], 1]);
  expect(back.questions.map(outlineOf)).toEqual(bank.questions.map(outlineOf));

  const gift = await write('gift', bank.questions);
  expect(gift.problems).toMatchObject([{ place: 'Question 2, Area of a square', isLeftOut: false }]);
  expect(gift.text).toContain('// Question 2, Area of a square: GIFT cannot hold pictures');
});

test.each(formats)('every library question goes out as %s and reads back, or is named', async (format) => {
  const questions = libraryQuestions().slice(-100).map(named);
  const { text, problems } = await write(format, questions);
  const back = await readText(text);
  expect(back.questions.length).toBeGreaterThan(10);
  expect(back.questions.length + problems.filter(({ isLeftOut }) => isLeftOut).length).toBe(questions.length);
});

test.each(formats)('a number goes out as %s with its right answers still right', async (format) => {
  const keys = [
    { answer: '1/3' },
    { answer: '200', tolerance: '2%' },
    { answer: '2pi', decimalPlaces: 2 },
    { answer: '25%' },
  ];
  const { text } = await write(
    format,
    keys.map((key) => named({ type: 'number', key })),
  );
  const { questions } = await readText(text);
  for (const [index, typed] of ['0.333', '204', '6.28', '25'].entries())
    expect(verdictOn(questions[index].question, { text: typed })).toBe('correct');
});

test('a template goes out as one variant, and a question that needs its figure is left out', async () => {
  const template = { variables: [['a', { from: 2, to: 9, step: 1, except: [] }]], constraints: [] };
  const { text, problems } = await write('moodle-xml', [
    named({ type: 'number', stem: 'Double <<a>>.', key: { answer: '<<2 a>>' }, template }),
    named({ type: 'number', stem: 'Read it.\n\n```figure\nkind: graph\n```', key: { answer: '1' } }),
  ]);
  expect(problems).toMatchObject([
    { message: expect.stringContaining('one fixed version'), isLeftOut: false },
    { message: expect.stringContaining('graph or diagram'), isLeftOut: true },
  ]);
  expect(text).toContain('<!-- Question 2, Sample is left out');
  const { first } = await readText(text);
  expect(Number(first?.key.answer)).toBe(2 * Number(first?.stem.match(/\d/)));
});

const words = fc
  .array(
    fc.constantFrom(
      ...'a ā 🥝 5 = ~ # #### { } : :: % %50% // -> --> ]]> & &amp; < <b> " \\n * _ [html] |'.split(' '),
      ' ',
    ),
    { minLength: 1, maxLength: 5 },
  )
  .map((some) => some.join('').replace(/ +/g, ' ').trim())
  .filter(Boolean);
const label = words.map(escapeText);
const labels = (count) =>
  fc.uniqueArray(label, {
    minLength: count,
    maxLength: count,
    selector: (text) => text.replace(/[\s\\]/g, ''),
  });
const choice = fc.tuple(labels(3), label).map(([options, feedback]) => ({
  type: 'choice',
  prompt: { options },
  key: { answer: 2, mistakes: [{ answer: 1, name: 'Slip', feedback }] },
}));
const text = words.map((answer) => ({ type: 'text', prompt: {}, key: { answer, macrons: 'required' } }));
const matching = fc
  .tuple(labels(2), labels(3))
  .map(([items, options]) => ({ type: 'matching', prompt: { items, options }, key: { matches: [0, 1] } }));
const gap = text.map(({ key }) => ({
  type: 'gaps',
  prompt: { text: 'It is [[1]] here.', pieces: [{ type: 'text', prompt: {} }] },
  key: { pieces: [{ key }] },
}));
const question = fc
  .tuple(words, label, label, fc.oneof(choice, text, matching, gap))
  .map(([name, stem, solution, body]) => ({ ...named({ ...body, stem, solution }), name }));

test.each(formats)('awkward text survives the trip through %s', async (format) => {
  await fc.assert(
    fc.asyncProperty(question, async (sent) => {
      const written = await write(format, [sent]);
      fc.pre(!written.problems.some(({ isLeftOut }) => isLeftOut));
      expect((await readText(written.text)).questions.map(outlineOf)).toEqual([outlineOf(sent)]);
    }),
    seeded(9, 40),
  );
});
