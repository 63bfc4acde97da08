import { expect, test } from 'vitest';
import { outlineOf } from '#server/domains/studio/question-files/index.ts';
import { moodleBank, tinyPng } from '#tests/support/moodle-bank.ts';
import { moodleQuestion, readText, verdictOn } from '#tests/support/question-files.ts';

const answer = (fraction, text, rest = '') =>
  `<answer fraction="${fraction}"><text>${text}</text>${rest}</answer>`;
const dataset = (name, value) =>
  `<dataset_definition><name><text>${name}</text></name><dataset_items>${value
    .map((each, index) => `<dataset_item><number>${index + 1}</number><value>${each}</value></dataset_item>`)
    .join('')}</dataset_items></dataset_definition>`;

test('a bank comes over with its categories and picture, and names what is left out', async () => {
  const { format, questions, problems, images } = await readText(moodleBank);
  expect(format).toBe('Moodle XML');
  expect(questions.map(outlineOf)).toMatchObject([
    { category: 'Algebra', type: 'choice', prompt: 'Solve $2x + 3 = 11$.', answers: ['4'] },
    { category: 'Algebra', type: 'number', answers: ['9'] },
    { category: 'Science', type: 'number', tolerance: '0.1' },
    { category: 'Science', type: 'text', answers: ['chlorophyll'] },
  ]);
  expect(images).toHaveLength(1);
  expect(questions[1].question.stem).toContain(`![A square with sides of 3 cm](${images[0].name})`);
  expect(problems).toMatchObject([{ place: 'Question 5, Label the cell', isLeftOut: true }]);
});

test.each([
  [`<img src="data:image/png;base64,${tinyPng}">`, /no description/, 1],
  ['<img src="https://pictures.invalid/kea.png" alt="A kea">', /“kea.png”.*another website/, 0],
  [`<img src="data:image/svg+xml;base64,${btoa('<svg></svg>')}" alt="A kea">`, /SVG/, 0],
  ['<img src="data:image/png;base64,AAAA" alt="A kea">', /damaged/, 0],
  ['<img src="@@PLUGINFILE@@/gone.png" alt="A kea">', /not in the file/, 0],
  ['<video src="@@PLUGINFILE@@/kea.mp4"></video>', /video/, 0],
  ['<a href="http://pages.invalid/">more</a>', /link/, 0],
  ['<u>this</u>', /Underlined/, 0],
])('%s is named', async (html, message, imageCount) => {
  const { questions, messages, images } = await readText(moodleQuestion('essay', `Look. ${html}`));
  expect([questions.length, images.length]).toEqual([1, imageCount]);
  expect(messages).toEqual([expect.stringMatching(message)]);
});

test('a graded unit makes a quantity', async () => {
  const units =
    '<units><unit><multiplier>1</multiplier><unit_name>m</unit_name></unit></units><unitgradingtype>1</unitgradingtype>';
  const { first } = await readText(moodleQuestion('numerical', 'How far?', answer(100, 2.5) + units));
  expect(['250 cm', '2.5'].map((text) => verdictOn(first, { text }))).toEqual(['correct', 'incorrect']);
});

test('embedded answers become gaps, under the paragraphs before them', async () => {
  const { first } = await readText(
    moodleQuestion(
      'cloze',
      '<p>Complete.</p><p><b>Na has {1:NM:=11:0} protons</b>, is a {1:MC:gas#No.~=metal} and is {1:SAC:=Na}.</p>',
    ),
  );
  expect(first).toMatchObject({
    stem: 'Complete.',
    prompt: { text: '<strong>Na has</strong> [[1]] <strong>protons</strong>, is a [[2]] and is [[3]].' },
    key: { pieces: [{ key: { answer: '11' } }, { key: { answer: 2 } }, { key: { caseSensitive: true } }] },
  });
});

test('gaps in the cells of a table make a table', async () => {
  const html = '<table><tr><td>x</td><td>y</td></tr><tr><td>2</td><td>{:NM:=4}</td></tr></table>';
  const { first } = await readText(moodleQuestion('cloze', html));
  expect(first?.prompt.rows).toEqual([
    ['x', 'y'],
    ['2', '[[1]]'],
  ]);
});

test('a missing word is offered with its own group, wherever its gap comes', async () => {
  const boxes = [
    ['acid', 1],
    ['base', 1],
    ['red', 2],
    ['blue', 2],
  ].map(([text, group]) => `<dragbox><text>${text}</text><group>${group}</group></dragbox>`);
  const { questions } = await readText(
    moodleQuestion('ddwtos', 'It turns [[4]] in a [[2]].', boxes.join('')),
  );
  expect(outlineOf(questions[0])).toMatchObject({
    prompt: 'Fill in the gaps. It turns [[1]] in a [[2]].',
    pieces: [
      { options: ['red', 'blue'], answers: ['blue'] },
      { options: ['acid', 'base'], answers: ['base'] },
    ],
  });
});

test('a calculated question becomes a template over the same sets of values', async () => {
  const rest =
    answer(
      100,
      'sqrt(pow({side1}, 2) + {e}*{e})',
      '<tolerance>0.01</tolerance><tolerancetype>1</tolerancetype>',
    ) +
    dataset('side1', [3, -5]) +
    dataset('e', [4, '12.0']);
  const { first, problems } = await readText(
    moodleQuestion('calculated', 'Find the size of \\(({side1}, {e})\\).', rest),
  );
  expect(problems).toEqual([]);
  expect(first?.stem).toBe('Find the size of $(<<sideA>>, <<valuee>>)$.');
  const rightAnswers = [1, 2, 3, 4, 5, 6].map((seed) =>
    ['5.05', '13', '6'].find((text) => verdictOn(first, { text }, seed) === 'correct'),
  );
  expect(new Set(rightAnswers)).toEqual(new Set(['5.05', '13']));
});

test('a formula that we cannot work out is named', async () => {
  const { problems } = await readText(
    moodleQuestion('calculated', '{a}', answer(100, 'decbin({a})') + dataset('a', [1, 2])),
  );
  expect(problems).toMatchObject([{ message: expect.stringContaining('decbin'), isLeftOut: true }]);
});

test('hints and a marking guide are kept, and Moodle’s stock feedback is not', async () => {
  const rest =
    '<graderinfo><text>Names two causes.</text></graderinfo><hint><text>Think of heat.</text></hint><correctfeedback><text>Your answer is correct.</text></correctfeedback>';
  const { first } = await readText(moodleQuestion('essay', 'Why?', rest));
  expect(first).toMatchObject({
    key: { guide: [{ criteria: 'Names two causes.' }] },
    hints: ['Think of heat.'],
    solution: '',
  });
});
