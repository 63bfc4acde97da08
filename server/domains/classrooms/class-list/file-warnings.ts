import { fieldOf, type Field } from './headings.ts';
import type { Layout } from './layout.ts';
import { readRow } from './row.ts';
import { nationalNumberAdvice } from './student-id.ts';
import type { RowNote } from './students.ts';
import { isTitle, type Table } from './table.ts';
import { asLine } from './values.ts';

const idFields = new Set<Field | null>(['studentId', 'id', 'number']);

export function oneSheetWarning({ sheet }: Table): RowNote {
  return {
    row: sheet.rows[0]?.number ?? 1,
    message: `Only the sheet “${asLine(sheet.name ?? '')}” was read. To add the students on another sheet, save it as its own file.`,
  };
}

/** Sorting a whole sheet moves its heading row down among the students. */
export function aboveHeadingWarnings({ sheet, heading }: Table, layout: Layout): RowNote[] {
  return sheet.rows
    .filter((row) => row.number < (heading?.number ?? 0))
    .filter((row) => row.cells.length > 1 && !row.cells.some(fieldOf) && !isTitle(row))
    .map((row) => readRow(row, layout, 'students'))
    .filter(({ problem, warnings }) => problem === null && warnings.length === 0)
    .map(({ student }) => ({
      row: student.row,
      message: `“${student.firstName} ${student.surname}” is above the headings, so we left the row out. If this is a student, move the headings to the top.`,
    }));
}

/** A column headed NSN is dropped without a word, but the teacher expects one headed as an id to be kept. */
export function droppedIdWarnings({ columns, heading }: Table, layout: Layout): RowNote[] {
  const dropped = columns.find((column) => idFields.has(column.field) && column.holdsNationalNumbers);
  if (!heading || !dropped || layout.studentId.length > 0) return [];
  const message = `We left out the column “${dropped.heading}”, which seems to hold NSNs. ${nationalNumberAdvice}`;
  return [{ row: heading.number, message }];
}
