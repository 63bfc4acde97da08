import type { Row } from '#server/platform/spreadsheets/index.ts';
import type { Layout } from './layout.ts';
import { repeatFinder } from './repeats.ts';
import { readRow, type ListedStudent, type ListOf } from './row.ts';

export interface RowNote {
  row: number;
  message: string;
}

interface Reading {
  students: ListedStudent[];
  problems: RowNote[];
  warnings: RowNote[];
}

export function readStudents(rows: readonly Row[], layout: Layout, of: ListOf): Reading {
  const reading: Reading = { students: [], problems: [], warnings: [] };
  const findRepeat = repeatFinder();
  for (const row of rows) {
    const { student, problem, warnings } = readRow(row, layout, of);
    const reason = problem ?? findRepeat(student);
    if (reason) {
      reading.problems.push({ row: row.number, message: reason });
    } else {
      reading.students.push(student);
      reading.warnings.push(...warnings.map((message) => ({ row: row.number, message })));
    }
  }
  return reading;
}
