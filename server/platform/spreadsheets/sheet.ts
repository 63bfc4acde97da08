import { tooLarge, type Refusal } from '#shared/kit/errors.ts';
import { limits } from '#shared/kit/limits.ts';
import { counted } from '#shared/kit/text.ts';
import { cleanCell } from './cells.ts';

export interface Row {
  /** As a spreadsheet program shows it: from 1, counting blank rows. */
  number: number;
  /** Ends at the last filled cell, so rows differ in length. */
  cells: string[];
}

export interface Sheet {
  /** Null for a text file. */
  name: string | null;
  /** Blank rows are left out. */
  rows: Row[];
}

/** How many filled rows of titles and headings may stand above the data. */
export const topRows = 30;
const columnLimit = 1000;

export function toSheet(
  name: string | null,
  grid: readonly (readonly string[])[],
  mostRows: number = limits.listRows,
): Sheet {
  const rows: Row[] = [];
  for (const [index, written] of grid.entries()) {
    const cells = filledCells(written);
    if (cells.length > 0) rows.push({ number: index + 1, cells });
    if (rows.length > mostRows + topRows) throw tooManyRows(mostRows);
  }
  return { name, rows };
}

function filledCells(written: readonly string[]): string[] {
  const width = written.findLastIndex((cell) => cleanCell(cell) !== '') + 1;
  if (width > columnLimit) {
    throw tooLarge(
      `That file is over the limit of ${counted(columnLimit, 'column')}. Delete the ones you do not need.`,
    );
  }
  return written.slice(0, width).map(cleanCell);
}

/** Only the caller can tell data from titles and headings, so it applies the exact limit with this. */
export function withinRowLimit(dataRows: Row[]): Row[] {
  if (dataRows.length > limits.listRows) throw tooManyRows();
  return dataRows;
}

export function tooManyRows(mostRows: number = limits.listRows): Refusal {
  return tooLarge(`That file is over the limit of ${counted(mostRows, 'row')}. Split it into smaller files.`);
}
