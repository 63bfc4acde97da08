import {
  findHeadingRow,
  readSpreadsheet,
  type Row,
  type Sheet,
} from '#server/platform/spreadsheets/index.ts';
import { invalid } from '#shared/kit/errors.ts';
import type { FileProblem } from '#shared/studio/question-files.ts';
import { type Entry, refuseTooMany } from '../entry.ts';
import { quoted } from '../text/plain.ts';
import { columnsOf, type Field, fieldOf, namesQuestions } from './columns.ts';
import { readRow } from './row.ts';

interface Table {
  entries: Entry[];
  problems: FileProblem[];
}

export async function sheetEntries(bytes: Buffer): Promise<Table> {
  const sheets = await readSpreadsheet(bytes);
  const tables = sheets.map((sheet) => tableIn(sheet, sheets.length > 1 ? `${sheet.name}, row` : 'Row'));
  if (tables.every((table) => table === null))
    throw invalid({ file: 'That spreadsheet needs a row of headings, with at least Question and Answer.' });
  const entries = tables.flatMap((table) => table?.entries ?? []);
  refuseTooMany(entries.length);
  const problems = tables.flatMap(
    (table, index) =>
      table?.problems ?? {
        place: `Sheet ${sheets[index]?.name}`,
        message: 'It has no Question and Answer headings.',
        isLeftOut: true,
      },
  );
  return { entries, problems };
}

function tableIn({ rows }: Sheet, rowLabel: string): Table | null {
  const headings = findHeadingRow(rows, fieldOf);
  if (!headings || !namesQuestions(headings.fields)) return null;
  const { fields, row: top } = headings;
  const below = rows.filter(({ number, cells }) => number > top.number && cells.join() !== top.cells.join());
  const unread = top.cells.filter(
    (heading, column) =>
      heading && heading !== '#' && !fields[column] && below.some(({ cells }) => cells[column]),
  );
  return {
    entries: below.map((row) => entryOf(row, top, fields, `${rowLabel} ${row.number}`)),
    problems: unread.map((heading) => ({
      place: `${rowLabel} ${top.number}`,
      message: `The column ${quoted(heading)} is not one that we read.`,
      isLeftOut: false,
    })),
  };
}

function entryOf({ cells }: Row, top: Row, fields: (Field | null)[], position: string): Entry {
  // Spreadsheets are given an apostrophe before anything that they would take for a formula.
  const cellsOf = (field: Field): string[] =>
    columnsOf(field, fields, top.cells).map((column) => (cells[column] ?? '').replace(/^'(?=[-+=@])/, ''));
  return {
    position,
    name: cellsOf('name')[0] ?? '',
    category: cellsOf('category')[0] ?? null,
    read(reading) {
      for (const [column, cell] of cells.entries())
        if (cell && !top.cells[column] && column > fields.indexOf('question'))
          reading.note(`${quoted(cell)} has no heading, and is not read.`);
      return readRow(cellsOf, reading);
    },
  };
}
