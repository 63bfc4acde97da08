import { now } from '#server/platform/clock.ts';
import {
  findHeadingRow,
  headingReader,
  readSpreadsheet,
  withinRowLimit,
} from '#server/platform/spreadsheets/index.ts';
import type { TableProblem } from '#shared/credits/api.ts';
import type { ResultGrade, StandardResult } from '#shared/credits/results.ts';
import { invalid, Refusal } from '#shared/kit/errors.ts';
import { limits } from '#shared/kit/limits.ts';
import { completed, type GivenResult } from './completing.ts';
import type { FactsOf } from './facts.ts';
import { yearOf } from './years.ts';

const headings = {
  standard: ['standard', 'standard number', 'standard no', 'std', 'std no', 'number'],
  grade: ['grade', 'result'],
  year: ['year', 'date', 'date achieved'],
  level: ['level', 'lvl'],
  credits: ['credits', 'credit', 'credit value'],
  mode: ['mode', 'assessment', 'assessment type', 'int/ext', 'internal/external'],
  subject: ['subject', 'course'],
};

type Field = keyof typeof headings;

/** For a paste that has no headings. */
const usualOrder: Field[] = ['standard', 'grade', 'year', 'level', 'credits', 'mode', 'subject'];

const grades: [RegExp, ResultGrade][] = [
  [/^(n|na|n\/a|not (yet )?achieved)$/, 'not-achieved'],
  [/^(a|achieved|pass)$/, 'achieved'],
  [/^(m|(achieved with )?merit)$/, 'merit'],
  [/^(e|(achieved with )?excellence)$/, 'excellence'],
];

/** Every row becomes a result or a problem. */
export async function readResults(
  bytes: Buffer,
  factsOf: FactsOf,
): Promise<{ results: StandardResult[]; problems: TableProblem[] }> {
  const [{ rows }] = await readSpreadsheet(bytes);
  const heading = findHeadingRow(rows, headingReader(headings));
  const isHeaded = heading?.fields.includes('standard') && heading.fields.includes('grade');
  const isInUsualOrder =
    standardIn(rows[0]?.cells[0] ?? '') && rows.some(({ cells }) => gradeIn(cells[1] ?? ''));
  if (!isHeaded && !isInUsualOrder)
    throw invalid({ file: 'That table needs columns headed Standard and Grade, and best a Year too.' });
  const fields = heading && isHeaded ? heading.fields : usualOrder;
  const results: StandardResult[] = [];
  const problems: TableProblem[] = [];
  for (const { number: row, cells } of withinRowLimit(
    rows.filter(({ number }) => !isHeaded || number > (heading?.row.number ?? 0)),
  )) {
    try {
      results.push(
        completed(
          resultIn((field) => cells[fields.indexOf(field)] ?? '', fields.includes('year')),
          factsOf,
        ),
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push({ row, message: error.message });
    }
  }
  return { results, problems };
}

/** A table with no column for the year is taken to be this year's. */
function resultIn(cell: (field: Field) => string, hasYears: boolean): GivenResult {
  const standard = standardIn(cell('standard'));
  if (!standard)
    throw invalid({ standard: `“${cell('standard').slice(0, 40)}” is not a standard’s number.` });
  const grade = gradeIn(cell('grade'));
  if (!grade)
    throw invalid({
      grade: `Standard ${standard} needs a grade of Not Achieved, Achieved, Merit or Excellence.`,
    });
  const [, internal, external] = /^(?:(i|int|internal)|(e|ext|external))$/i.exec(cell('mode')) ?? [];
  return {
    standard,
    grade,
    year: hasYears
      ? Number(/\b20\d\d\b/.exec(cell('year').replace(/^2[, ](?=\d{3}\b)/, '2'))?.[0])
      : yearOf(now()),
    level: Number(cell('level').replace(/^l(evel)? ?/i, '')),
    credits: Number(cell('credits')),
    mode: internal ? 'internal' : external ? 'external' : undefined,
    subject: cell('subject').slice(0, limits.nameLength),
  };
}

function gradeIn(text: string): ResultGrade | undefined {
  const words = text.toLowerCase().replace(/[\s_-]+/g, ' ');
  return grades.find(([pattern]) => pattern.test(words))?.[1];
}

/** Takes "AS91261", "91261 v3" and a spreadsheet's "91,261" or "91261.0". */
function standardIn(text: string): string | undefined {
  return /^(?:[au]s ?)?(\d{1,6})(?:\.0+)?(?: ?(?:v|version ?)\d+)?$/i.exec(
    text.replace(/(?<=^\d{1,3})[, ](?=\d{3}$)/, ''),
  )?.[1];
}
