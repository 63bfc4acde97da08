import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { writeSpreadsheet } from '#server/platform/spreadsheets/write.ts';
import { seeded } from '#tests/support/seeded.ts';

const sheet = {
  name: '../12 Pāngarau 1/2',
  headings: ['Answer', 'Mark', 'ID'],
  rows: [['=2+3', -4, '0012345']],
};
const bytesOf = async (file) => Buffer.from(await file.arrayBuffer());

test('in xlsx text stays text, -4 stays a number, and the zeros stay', async () => {
  const file = await writeSpreadsheet(sheet, 'xlsx');

  expect(file.name).toBe('12 Pāngarau 1-2.xlsx');
  expect(await readSheet(await bytesOf(file))).toEqual([sheet.headings, ...sheet.rows]);
});

test('in CSV a formula is made text, and -4 is left alone', async () => {
  expect(String(await bytesOf(await writeSpreadsheet(sheet, 'csv')))).toBe(
    "\uFEFFAnswer,Mark,ID\r\n'=2+3,-4,0012345\r\n",
  );
});

test('any text comes back from CSV in its own cell, and never as a formula', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@ ,;"\t\r\naā1'.split('')) });
  await fc.assert(
    fc.asyncProperty(text, text, async (first, second) => {
      const [, cells] = parse(
        await bytesOf(await writeSpreadsheet({ ...sheet, rows: [[first, second, 1]] }, 'csv')),
        { bom: true },
      );
      expect(cells!.map((cell) => cell.replace(/^'/, ''))).toEqual([first, second, '1']);
      expect(cells!.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
    }),
    seeded(5, 200),
  );
});
