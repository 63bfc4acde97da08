import { expect, test } from 'vitest';
import { outlineOf, questionSheetTemplate } from '#server/domains/studio/question-files/index.ts';
import { writeSpreadsheet } from '#server/platform/spreadsheets/index.ts';
import { readText } from '#tests/support/question-files.ts';

const bytesOf = async (file: File) => Buffer.from(await file.arrayBuffer());

test('the template reads with no problems', async () => {
  const { questions, problems } = await readText(await bytesOf(await questionSheetTemplate()));
  expect(problems).toEqual([]);
  expect(questions.map(({ question }) => question.type).join(' ')).toBe(
    'choice multiple-choice choice number text matching ordering written',
  );
  expect(questions[3].question.stem).toContain('$C = 2\\pi r$');
});

test('types are inferred from the answers, under a title and with semicolons', async () => {
  const { questions, problems } = await readText(
    'Year 11 quiz\n\nQUESTION;Correct answer;Wrong answer 1;Wrong answer 2\nIs $5 more than $3?;TRUE\nHalve -5.;-2.5\nSymbol for iron?;Fe;Ir;I\nA baby frog?;tadpole|larva',
  );
  expect(problems).toEqual([]);
  expect(questions.map(outlineOf)).toMatchObject([
    { name: 'Row 4', prompt: 'Is $5 more than $3?', answers: ['True'] },
    { type: 'number', answers: ['-2.5'] },
    { options: ['Fe', 'Ir', 'I'], answers: ['Fe'] },
    { type: 'text', answers: ['tadpole', 'larva'] },
  ]);
});

test('a workbook is read, and what it cannot use is named by row', async () => {
  const headings = ['Question', 'A', 'B', 'Answer', 'Marks'];
  const rows = [
    ['Which is even?', 2, 1, 2, 5],
    ['Which is odd?', 4, 7, 'D', null],
  ];
  const { questions, problems } = await readText(
    await bytesOf(await writeSpreadsheet({ name: 'Quiz', headings, rows }, 'xlsx')),
  );
  expect(questions.map(outlineOf)).toMatchObject([{ answers: ['2'] }]);
  expect(problems).toMatchObject([
    { place: 'Row 1', message: expect.stringContaining('“Marks”') },
    { place: 'Row 2', message: expect.stringContaining('not option 2'), isLeftOut: false },
    { place: 'Row 3', message: expect.stringContaining('not one of its options'), isLeftOut: true },
  ]);
});

test('a letter names its option, whatever order the columns are in', async () => {
  const { questions } = await readText('Option B,Option A,Answer,Question\nkea,moa,B,Which still lives?');
  expect(questions.map(outlineOf)).toMatchObject([{ options: ['moa', 'kea'], answers: ['kea'] }]);
});

test('a sheet with no Question column is told so', async () => {
  await expect(readText('Type,Answer,Hint\nnumber,4,Count')).rejects.toThrow('at least Question and Answer');
});
