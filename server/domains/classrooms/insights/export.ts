import { type Cell, type SheetToWrite, writeSpreadsheet } from '#server/platform/spreadsheets/index.ts';
import { statusWording } from '#shared/classrooms/task-rules.ts';
import { hasLessons } from '#shared/curriculum/outline.ts';
import { toLocalTime } from '#shared/kit/dates.ts';
import type { SpreadsheetFormat } from '#shared/kit/files.ts';
import type { StudentReport } from '#templates/classrooms/reports-page.tsx';
import { standardsOf, type TaughtClassroom } from '../taught-classrooms.ts';
import { reportsOf } from './reports.ts';

const studentHeadings = ['Last name', 'First name', 'Student ID'];

export async function exportClass(
  classroom: TaughtClassroom,
  table: 'grades' | 'tasks',
  format: SpreadsheetFormat,
): Promise<File> {
  const reports = await reportsOf(classroom);
  return writeSpreadsheet(
    table === 'grades' ? gradesSheet(classroom, reports) : tasksSheet(classroom, reports),
    format,
  );
}

function gradesSheet(classroom: TaughtClassroom, reports: StudentReport[]): SheetToWrite {
  const skills = standardsOf(classroom)
    .filter(hasLessons)
    .flatMap(({ number, skills: own }) => own.map(({ title }) => `${number} ${title}`));
  return {
    name: `${classroom.name} working grades (estimates)`,
    headings: [...studentHeadings, ...skills],
    rows: reports.map((report) => [
      ...studentCells(report),
      ...report.standards.flatMap((standard) => standard.skills.map(({ levelName }) => levelName)),
    ]),
  };
}

function tasksSheet({ name }: TaughtClassroom, reports: StudentReport[]): SheetToWrite {
  return {
    name: `${name} tasks`,
    headings: [
      ...studentHeadings,
      'Task',
      'Due',
      'Status',
      'Activities done',
      'Activities set',
      'Quiz score (%)',
    ],
    rows: reports.flatMap((report) =>
      report.tasks.map(({ title, dueAt, status, done, total, score }) => [
        ...studentCells(report),
        title,
        toLocalTime(dueAt).replace('T', ' '),
        statusWording[status].words,
        done,
        total,
        score,
      ]),
    ),
  };
}

function studentCells({ surname, firstName, studentId }: StudentReport): Cell[] {
  return [surname, firstName, studentId];
}
