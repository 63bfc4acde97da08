import { readSpreadsheet, withinRowLimit } from '#server/platform/spreadsheets/index.ts';
import type { ColumnRole } from '#shared/classrooms/class-list.ts';
import { invalid } from '#shared/kit/errors.ts';
import { chosenLayout } from './chosen-layout.ts';
import { samplesOf } from './columns.ts';
import { aboveHeadingWarnings, droppedIdWarnings, oneSheetWarning } from './file-warnings.ts';
import { guessLayout } from './guessed-layout.ts';
import { hasNames, roleOf } from './layout.ts';
import type { ListedStudent, ListOf } from './row.ts';
import { isClassList, likeliestTable } from './sheet-choice.ts';
import { readStudents, type RowNote } from './students.ts';
import { findTable } from './table.ts';

export interface ClassList {
  students: ListedStudent[];
  /** Rows that were left out. */
  problems: RowNote[];
  /** What deserves a look before the students go in. A note about the whole file takes a row near its top. */
  warnings: RowNote[];
  columns: { heading: string | null; samples: string[]; role: ColumnRole }[];
  /** Set when the teacher must confirm or pick the columns. The students are then a best guess. */
  ambiguity: string | null;
}

export async function readClassList(
  bytes: Buffer,
  chosenRoles?: readonly ColumnRole[],
  of: ListOf = 'students',
): Promise<ClassList> {
  const tables = (await readSpreadsheet(bytes)).map(findTable);
  const table = likeliestTable(tables);
  if (withinRowLimit(table.rows).length === 0) throw invalid({ file: `That file has no ${of} in it.` });

  const guess = guessLayout(table.columns);
  if (!chosenRoles && !guess.couldBeClassList) {
    throw invalid({
      file: 'That does not look like a class list: we could not find first names and last names in it.',
    });
  }
  const layout = chosenRoles ? chosenLayout(chosenRoles, table.columns, guess.layout) : guess.layout;
  const { students, problems, warnings } = readStudents(hasNames(layout) ? table.rows : [], layout, of);
  const hasOtherLists = tables.some((other) => other !== table && isClassList(other));
  return {
    students,
    problems,
    warnings: [
      ...(hasOtherLists ? [oneSheetWarning(table)] : []),
      ...aboveHeadingWarnings(table, layout),
      ...droppedIdWarnings(table, layout),
      ...warnings,
    ],
    columns: table.columns.map((column) => ({
      heading: column.heading,
      samples: samplesOf(column),
      role: roleOf(column, layout),
    })),
    ambiguity: chosenRoles ? null : guess.ambiguity,
  };
}
