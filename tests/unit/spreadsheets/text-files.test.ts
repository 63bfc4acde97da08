import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readSpreadsheet } from '#server/platform/spreadsheets/index.ts';
import { limits } from '#shared/kit/limits.ts';
import { seeded } from '#tests/support/seeded.ts';
import { delimited, fileRefusal, sizeRefusal } from './files.ts';

async function rowsOf(file: string | Buffer) {
  const [sheet] = await readSpreadsheet(Buffer.from(file));
  return sheet.rows;
}

async function cellsOf(file: string | Buffer) {
  return (await rowsOf(file)).map((row) => row.cells);
}

describe('encodings', () => {
  const accented = [
    ['Renée', 'O’Dea'],
    ['Chloë', 'Müller'],
  ];

  test.each(['utf8', 'utf16le', 'utf16be', 'windows1252', 'macroman'])(
    '%s keeps its accents',
    async (encoding) => {
      expect(await cellsOf(iconv.encode(delimited(accented), encoding))).toEqual(accented);
    },
  );

  test.each(['utf8', 'utf16le', 'utf16be'])(
    'the byte-order mark of %s is not part of a cell',
    async (encoding) => {
      expect(await cellsOf(iconv.encode('"Hēmi",Pōtae', encoding, { addBOM: true }))).toEqual([
        ['Hēmi', 'Pōtae'],
      ]);
    },
  );

  test('a UTF-8 export joined to a Windows one keeps both', async () => {
    const joined = Buffer.concat([Buffer.from('Hēmi,Pōtae\n'), iconv.encode('Renée,Fox\n', 'windows1252')]);
    expect(await cellsOf(joined)).toEqual([
      ['Hēmi', 'Pōtae'],
      ['Renée', 'Fox'],
    ]);
  });
});

describe('separators and quotation marks', () => {
  test.each([
    [
      'commas inside a semicolon file',
      'Fox, Ana;7\nKing, Ben;8',
      [
        ['Fox, Ana', '7'],
        ['King, Ben', '8'],
      ],
    ],
    [
      'a semicolon inside a comma file',
      'Ana,art;music\nBen,art',
      [
        ['Ana', 'art;music'],
        ['Ben', 'art'],
      ],
    ],
    [
      'empty cells between tabs',
      '\tAna\t\t7\n\t"Ben"\t\t8',
      [
        ['', 'Ana', '', '7'],
        ['', 'Ben', '', '8'],
      ],
    ],
    ['Excel’s sep= line', 'sep=;\nFox,A,B;7', [['Fox,A,B', '7']]],
    ['spaces around quoted cells', '"Fox, Ana" , "7" ', [['Fox, Ana', '7']]],
    [
      'a typed nickname',
      'Tama "TJ",Fox\n"Ben" ,King',
      [
        ['Tama "TJ"', 'Fox'],
        ['Ben', 'King'],
      ],
    ],
    ['a note that opens with a quotation', 'Ana,"""Keen""\nsays Ben"', [['Ana', '"Keen"\nsays Ben']]],
    ['zeros guarded by a formula', 'Ana,="0071"', [['Ana', '0071']]],
  ])('%s: the cells come out as meant', async (_, text, cells) => {
    expect(await cellsOf(text)).toEqual(cells);
  });

  test.each(['Ana,Fox\n\n"Ben,King\nCat,Ng\n', 'Ana,Fox\n\n"Ben,King\nCat,"Ng"\n'])(
    'a quotation mark left open is refused by row, and swallows nobody: %j',
    async (text) => {
      await expect(rowsOf(text)).rejects.toMatchObject(fileRefusal('Row 3 opens a quotation mark'));
    },
  );
});

test('rows are numbered as a spreadsheet shows them, whatever the line ends', async () => {
  const rows = await rowsOf('Ana,"two\nlines"\r\n\n,,\rBen,King\n');
  expect(rows.map((row) => row.number)).toEqual([1, 4]);
});

test('cells lose what cannot be seen, and look-alike letters become one form', async () => {
  const text = '\u200bAna\0\u00a0,He\u0304mi,Ｂｅｎ,\u001b[1mCat\u001b[0m,\u202eDev';
  expect(await cellsOf(text)).toEqual([['Ana', 'Hēmi', 'Ben', 'Cat', 'Dev']]);
});

test('a pile of accents on one letter is cut to thirty', async () => {
  expect(await cellsOf(`x${'\u0316'.repeat(1000)}`)).toEqual([[`x${'\u0316'.repeat(30)}`]]);
});

test('any table survives any encoding, separator and line end', async () => {
  const cell = fc.stringMatching(/^[A-Za-zā0-9][a-zāë ,;|"'\n]{0,8}[a-zō]$/);
  const grid = fc.array(fc.array(cell, { minLength: 3, maxLength: 3 }), { minLength: 1, maxLength: 6 });
  const form = fc.record({
    encoding: fc.constantFrom('utf8', 'utf16le', 'utf16be'),
    addBOM: fc.boolean(),
    separator: fc.constantFrom(',', ';', '\t', '|'),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  });
  const survives = fc.asyncProperty(grid, form, async (cells, { encoding, addBOM, separator, lineEnd }) => {
    const file = iconv.encode(delimited(cells, separator, lineEnd), encoding, { addBOM });
    expect(await cellsOf(file)).toEqual(cells);
  });
  await fc.assert(survives, seeded(1, 200));
});

describe('refusals', () => {
  test.each([
    ['empty', ''],
    ['empty', ' \n,,\n'],
    ['a PDF', '%PDF-1.7'],
    ['a picture', '\x89PNG\r\n'],
    ['an old Excel', '\xd0\xcf\x11\xe0\xa1\xb1'],
    ['password', `\xd0\xcf\x11\xe0${Buffer.from('EncryptedPackage', 'utf16le').toString('latin1')}`],
    ['a web page', '<html><table><tr><td>Ana'],
    ['not a spreadsheet', '\x7fELF\x02\x01\x01\x03\x04\x05'],
  ])('the message says “%s” for %j', async (words, content) => {
    await expect(rowsOf(Buffer.from(content, 'latin1'))).rejects.toMatchObject(fileRefusal(words));
  });

  test.each(
    [
      ['5 MB', 'a'.repeat(limits.listBytes + 1)],
      ['5,000 rows', 'Ana,Fox\n'.repeat(6000)],
      ['5,000 rows', `${'\n'.repeat(30_000)}Ana,Fox`],
      ['1,000 columns', 'a,'.repeat(1001)],
      ['200,000 characters', 'a,'.repeat(300_000)],
    ].map(([limit, text]) => ({ limit: limit!, text: text! })),
  )('a file over $limit is too large', async ({ limit, text }) => {
    await expect(rowsOf(text)).rejects.toMatchObject(sizeRefusal(limit));
  });

  test('Excel’s trailing rows of bare commas count towards no limit', async () => {
    expect(await cellsOf(`Ana,Fox\r\n${',\r\n'.repeat(100_000)}`)).toEqual([['Ana', 'Fox']]);
  });
});
