import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readText, verdictOn } from '#tests/support/question-files.ts';

test('a choice keeps its name, category and feedback', async () => {
  const { format, questions, problems } = await readText(
    '$CATEGORY: $course$/top/Physics/AC//DC\n::Ohm\\: unit::Resistance is in{=ohms#Yes. ~volts#That is voltage. ####Named for Ohm.}',
  );
  expect([format, problems]).toEqual(['GIFT', []]);
  expect(questions).toMatchObject([
    {
      name: 'Ohm: unit',
      category: 'Physics / AC/DC',
      question: {
        type: 'choice',
        prompt: { options: ['ohms', 'volts'] },
        key: { answer: 1, mistakes: [{ answer: 2, feedback: 'That is voltage.' }] },
        solution: 'Yes.\n\nNamed for Ohm.',
      },
    },
  ]);
});

test('the first feedback of a true or false question is for the wrong answer', async () => {
  const { first } = await readText('Kiwi can fly.{F#Look at the wings.#Well done.}');
  expect(first).toMatchObject({
    key: { answer: 2, mistakes: [{ answer: 1, feedback: 'Look at the wings.' }] },
    solution: 'Well done.',
  });
});

test('a range takes both of its ends, and nothing past them', async () => {
  const { first } = await readText('Estimate g.{#9.7..9.9}');
  const verdicts = ['9.7', '9.9', '9.91'].map((text) => verdictOn(first, { text }));
  expect(verdicts).toEqual(['correct', 'correct', 'incorrect']);
});

test('typed answers with dollars, asterisks and angle brackets are marked as written', async () => {
  const { first } = await readText('Type one.{=$5 =2\\*3\\*4 =a<<b>>c}');
  for (const text of ['$5', '2*3*4', 'a<<b>>c']) expect(verdictOn(first, { text })).toBe('correct');
});

test('answers inside a sentence make a gap', async () => {
  const { first } = await readText('Water is {=H<sub>2</sub>O ~$2 ~a*b} to chemists.');
  expect(first?.prompt).toEqual({
    text: 'Water is [[1]] to chemists.',
    pieces: [{ type: 'choice', prompt: { options: ['H₂O', '\\$2', 'a∗b'] } }],
  });
});

test('matches that repeat become dropdowns, and a spare one is an extra', async () => {
  const { questions } = await readText(
    'Sort.{=kea -> bird =tūī -> bird =wētā -> insect}\n\nPair.{=H -> 1 =He -> 2 = -> 3}',
  );
  expect(questions.map(({ question }) => question)).toMatchObject([
    { type: 'table', key: { pieces: [1, 1, 2].map((answer) => ({ key: { answer } })) } },
    { type: 'matching', prompt: { items: ['H', 'He'], options: ['1', '2', '3'] } },
  ]);
});

test('unescaped TeX, equals signs and blank lines in the answers are forgiven', async () => {
  const { first } = await readText('Solve \\(\\frac{x}{2} = 1 \\neq 0\\).{\n=x = 2\n\n~x = 1\n}');
  expect(first).toMatchObject({
    stem: 'Solve $\\frac{x}{2} = 1 \\neq 0$.',
    prompt: { options: ['x = 2', 'x = 1'] },
  });
});

test.each([
  ['Pick.{=a ~%50%b ~c}', /“b” earned part marks/, false],
  ['Pick.{=a =b ~c}', /“b” was also right/, false],
  ['Pick.{~a ~b =All of the above}', /shuffled/, false],
  ['Name it.{=*moss*}', /Wildcards/, false],
  ['// [tag:waves]\nExplain.{}', /tags.*waves/, false],
  ['Name it.{=colo*r}', /wildcard/, true],
  ['Solve.{#=2 =-2}', /several different right numbers/, true],
  ['::Note::Read this first.', /description/, true],
  ['::Open::Pick.{=a ~b', /braces/, true],
  ['One.{T}\nTwo.{F}', /blank line/, true],
  ['Pick.{=a ~a}', /offered twice/, true],
  ['Solve \\(\\nonsense\\).{T}', /maths cannot be shown/, true],
])('%j has its problem named', async (text, message, isLeftOut) => {
  const { questions, problems } = await readText(text);
  expect(problems).toMatchObject([{ message: expect.stringMatching(message), isLeftOut }]);
  expect(questions).toHaveLength(isLeftOut ? 0 : 1);
});

test.each(['utf8', 'utf16le', 'windows1252'])('a file saved as %s on Windows is read', async (encoding) => {
  const { questions } = await readText(
    iconv.encode('Café?{T}\r\n\r\nTwo?{F}\r\n', encoding, { addBOM: true }),
  );
  expect(questions.map(({ question }) => question.stem)).toEqual(['Café?', 'Two?']);
});
