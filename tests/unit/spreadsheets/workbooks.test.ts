import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSpreadsheet } from '#server/platform/spreadsheets/index.ts';
import { Refusal } from '#shared/kit/errors.ts';
import { seeded } from '#tests/support/seeded.ts';
import { fileRefusal, sizeRefusal, workbook, workbookOfXml, zip } from './files.ts';

function textCell(address: string, text: string) {
  return `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
}

test('every filled sheet is read, with its name and row numbers', async () => {
  const file = await workbook({
    Blank: [[null]],
    Maths: [['Hēmi'], [null], [null, 'Pōtae']],
    Art: [['Ana']],
  });
  expect(await readSpreadsheet(file)).toEqual([
    {
      name: 'Maths',
      rows: [
        { number: 1, cells: ['Hēmi'] },
        { number: 3, cells: ['', 'Pōtae'] },
      ],
    },
    { name: 'Art', rows: [{ number: 1, cells: ['Ana'] }] },
  ]);
});

test('numbers, dates and truth values become plain text', async () => {
  const [sheet] = await readSpreadsheet(
    await workbook({ Roll: [[30417, 0.1 + 0.2, new Date('2010-03-04'), true]] }),
  );
  expect(sheet.rows[0]?.cells).toEqual(['30417', '0.3', '2010-03-04', 'TRUE']);
});

test('a formula gives its result, an error gives a blank, and a chart tab is passed over', async () => {
  const cells = '<c r="A1" t="e"><v>#N/A</v></c><c r="B1" t="str"><f>PROPER(Z1)</f><v>Ana</v></c>';
  expect(await readSpreadsheet(workbookOfXml(`<row r="1">${cells}</row>`))).toEqual([
    { name: 'Roll', rows: [{ number: 1, cells: ['', 'Ana'] }] },
  ]);
});

test('an escaped NUL or half a surrogate pair does not come out', async () => {
  const [sheet] = await readSpreadsheet(
    workbookOfXml(`<row r="1">${textCell('A1', 'A_x0000_n_xD800_a')}</row>`),
  );
  expect(sheet.rows[0]?.cells).toEqual(['Ana']);
});

test('formatting in a far corner does not make a workbook too large', async () => {
  const rows = `<row r="1">${textCell('A1', 'Ana')}</row><row r="90000"><c r="XFD90000" s="0"/></row>`;
  const [sheet] = await readSpreadsheet(workbookOfXml(rows));
  expect(sheet.rows).toHaveLength(1);
});

test.each([
  { cause: 'a value in the far corner', rows: `<row r="1048576">${textCell('XFD1048576', 'x')}</row>` },
  {
    cause: 'unnumbered rows under a wide one',
    rows: `<row r="1">${textCell('XFD1', 'x')}</row>${'<row/>'.repeat(200)}`,
  },
])('a small file that spans millions of cells is refused: $cause', async ({ rows }) => {
  await expect(readSpreadsheet(workbookOfXml(rows))).rejects.toMatchObject(sizeRefusal('2,000,000 cells'));
});

test('a small file that unpacks to a huge one is refused', async () => {
  const file = workbookOfXml(' '.repeat(26 * 1024 * 1024));
  await expect(readSpreadsheet(file)).rejects.toMatchObject(sizeRefusal('25 MB'));
});

test.each([
  ['content.xml', 'OpenDocument'],
  ['Index/Document.iwa', 'Apple Numbers'],
  ['xl/workbook.bin', '.xlsb'],
  ['word/document.xml', 'Word document'],
  ['class.csv', 'zip archive'],
])('an archive holding %s is named as %s', async (part, words) => {
  await expect(readSpreadsheet(zip({ [part]: 'x' }))).rejects.toMatchObject(fileRefusal(words));
});

test('a workbook cut short is called damaged', async () => {
  const file = await workbook({ Roll: [['Ana']] });
  await expect(readSpreadsheet(file.subarray(0, -40))).rejects.toMatchObject(fileRefusal('damaged'));
});

test('a workbook with any byte changed is read or refused, and never crashes', async () => {
  const file = workbookOfXml(`<row r="1">${textCell('A1', 'Ana')}</row>`);
  const neverCrashes = fc.asyncProperty(fc.nat(file.length - 1), fc.nat(255), async (place, byte) => {
    const outcome = await readSpreadsheet(Buffer.from(file).fill(byte, place, place + 1)).catch(
      (error: unknown) => error,
    );
    expect(Array.isArray(outcome) || outcome instanceof Refusal).toBe(true);
  });
  await fc.assert(neverCrashes, seeded(2, 150));
});
