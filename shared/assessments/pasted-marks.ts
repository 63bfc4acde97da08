import { comparableStudentId } from '#shared/classrooms/class-list.ts';
import { fold } from '#shared/kit/text.ts';
import type { Named } from '#shared/members/names.ts';
import { gradeScores, gradeWording } from './results.ts';
import { type GradeSlug, gradeSlugs } from './schemas.ts';

type Listed = Named & { studentId: string | null };

export interface PastedMarks {
  /** What goes in each cell, by the student's row and the question's column. */
  cells: { row: number; column: number; text: string }[];
  /** The names that match nobody, or more than one student. */
  unmatched: string[];
}

/** Lines that start with a name or student ID go to that student. Bare marks fill down from the cell pasted into. */
export function placePasted(
  text: string,
  students: Listed[],
  columns: number,
  from: { row: number; column: number },
): PastedMarks {
  const lines = text
    .replace(/\r/g, '')
    .replace(/\n+$/, '')
    .split('\n')
    .map((line) => line.split('\t').map((cell) => cell.trim()));
  const placed: PastedMarks = { cells: [], unmatched: [] };
  const isLabelled = lines.some(
    (cells) =>
      cells.length > columns ||
      (cells.length > 1 && /\p{L}{2}/u.test(cells[0] ?? '') && !readGrade(cells[0] ?? '')),
  );
  for (const [index, cells] of lines.entries()) {
    const labels = isLabelled ? cells.slice(0, Math.max(1, cells.length - columns)) : [];
    const [row = -1, other] = isLabelled ? rowsNamed(labels, students) : [from.row + index];
    if (row < 0 || other !== undefined || row >= students.length) {
      const isHeadings =
        index === 0 && cells.every((cell) => Number.isNaN(readMark(cell)) && !readGrade(cell));
      if (cells.some(Boolean) && !isHeadings) placed.unmatched.push(labels.join(' ') || `line ${index + 1}`);
      continue;
    }
    const first = isLabelled ? 0 : from.column;
    placed.cells.push(
      ...cells.slice(labels.length, labels.length + columns - first).map((cell, offset) => ({
        row,
        column: first + offset,
        text: /^(abs|absent|-)$/i.test(cell) ? '' : cell,
      })),
    );
  }
  return placed;
}

/** Null for a blank, and NaN for what is not a mark. */
export function readMark(text: string): number | null {
  const typed = text.trim().toUpperCase();
  if (typed === '') return null;
  if (gradeScores.includes(typed)) return gradeScores.indexOf(typed);
  return /^\d{1,3}([.,]\d+)?$/.test(typed) ? Number(typed.replace(',', '.')) : NaN;
}

export function readGrade(text: string): GradeSlug | undefined {
  const typed = fold(text);
  return gradeSlugs.find((slug) => [slug.charAt(0), fold(gradeWording[slug].words)].includes(typed));
}

function rowsNamed(labels: string[], students: Listed[]): number[] {
  const rowsWhere = (matches: (student: Listed) => boolean): number[] =>
    students.flatMap((student, row) => (matches(student) ? row : []));
  const ids = labels.map(comparableStudentId);
  const byId = rowsWhere(
    ({ studentId }) => studentId !== null && ids.includes(comparableStudentId(studentId)),
  );
  const words = wordsOf(labels.filter((label) => !/\d/.test(label)).join(' '));
  return byId.length > 0
    ? byId
    : rowsWhere(({ firstName, surname }) => wordsOf(`${firstName} ${surname}`) === words);
}

function wordsOf(name: string): string {
  return fold(name.replaceAll(',', ' ')).split(' ').sort().join(' ');
}
