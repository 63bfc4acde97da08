import { safeFileName, type SpreadsheetFormat } from '#shared/kit/files.ts';

export type Cell = string | number | null;

export interface SheetToWrite {
  /** Names the file, without its ending. */
  name: string;
  headings: string[];
  rows: Cell[][];
}

export async function writeSpreadsheet(sheet: SheetToWrite, format: SpreadsheetFormat): Promise<File> {
  const content = format === 'csv' ? asCsv(sheet) : await asWorkbook(sheet);
  return new File([content], `${safeFileName(sheet.name)}.${format}`);
}

/** The byte-order mark makes Excel read it as UTF-8, and so keep macrons. */
function asCsv({ headings, rows }: SheetToWrite): string {
  return `\uFEFF${[headings, ...rows].map((cells) => `${cells.map(csvCell).join(',')}\r\n`).join('')}`;
}

/** A CSV file has no types, so text that a spreadsheet would run as a formula gets an apostrophe in front. */
function csvCell(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = /^\s*[=+\-@＝＋－＠]/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

async function asWorkbook({ headings, rows }: SheetToWrite): Promise<Uint8Array<ArrayBuffer>> {
  const { default: writeExcelFile } = await import('write-excel-file/node');
  const headingRow = headings.map((value) => ({ value, fontWeight: 'bold' as const }));
  const columns = headings.map((heading) => ({ width: Math.min(40, Math.max(14, heading.length + 2)) }));
  return new Uint8Array(
    await writeExcelFile([headingRow, ...rows], { columns, stickyRowsCount: 1 }).toBuffer(),
  );
}
