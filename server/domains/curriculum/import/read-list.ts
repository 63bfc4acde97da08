import {
  findHeadingRow,
  headingReader,
  readSpreadsheet,
  type Row,
  withinRowLimit,
} from '#server/platform/spreadsheets/index.ts';
import type { Level, StandardSummary } from '#shared/curriculum/outline.ts';
import { invalid } from '#shared/kit/errors.ts';
import { fold } from '#shared/kit/text.ts';

export interface ListedStandard extends Pick<StandardSummary, 'number' | 'title' | 'credits' | 'mode'> {
  row: number;
  levelId: number;
  subject: { slug: string; name: string };
}

export interface Problem {
  row: number;
  message: string;
}

const headings = {
  number: ['number', 'standard', 'standard number', 'standard no'],
  title: ['title', 'standard title'],
  subject: ['subject', 'subject name'],
  level: ['level', 'ncea level'],
  credits: ['credits', 'credit', 'credit value'],
  assessment: ['assessment', 'mode', 'assessment mode', 'assessment type', 'internal/external'],
};

type Field = keyof typeof headings;

const fields = Object.keys(headings) as Field[];
const fieldOf = headingReader(headings);
const longest = { title: 300, subject: 100 };
const mostCredits = 120;

export async function readStandardsList(
  bytes: Buffer,
  levels: Level[],
): Promise<{ standards: ListedStandard[]; problems: Problem[] }> {
  const { columns, rows } = await findTable(bytes);
  const standards = new Map<string, ListedStandard>();
  const problems: Problem[] = [];
  for (const { number: row, cells } of rows) {
    const read = readRow((field) => cells[columns.indexOf(field)] ?? '', levels);
    const earlier = typeof read === 'string' ? undefined : standards.get(read.number);
    if (typeof read === 'string') problems.push({ row, message: read });
    else if (earlier) problems.push({ row, message: `${read.number} is already on row ${earlier.row}.` });
    else standards.set(read.number, { ...read, row });
  }
  return { standards: [...standards.values()], problems };
}

async function findTable(bytes: Buffer): Promise<{ columns: (Field | null)[]; rows: Row[] }> {
  const [best] = (await readSpreadsheet(bytes))
    .map(({ rows }) => ({ rows, heading: findHeadingRow(rows, fieldOf) }))
    .sort((first, second) => (second.heading?.matches ?? 0) - (first.heading?.matches ?? 0));
  const missing = fields.filter((field) => !best?.heading?.fields.includes(field));
  if (!best?.heading || missing.length > 0)
    throw invalid({ file: `That is not a list of standards. It has no column for: ${missing.join(', ')}.` });
  const { heading, rows } = best;
  return { columns: heading.fields, rows: withinRowLimit(rows.slice(rows.indexOf(heading.row) + 1)) };
}

/** The standard, or what is wrong with it. */
function readRow(cell: (field: Field) => string, levels: Level[]): Omit<ListedStandard, 'row'> | string {
  const blank = fields.find((field) => cell(field) === '');
  if (blank) return `The ${blank} cell is empty.`;

  const [, number] = /^(?:[AU]S ?)?([1-9]\d{0,5})$/i.exec(asTyped(cell('number'))) ?? [];
  if (!number) return 'The number must be up to six digits, like 91261.';
  const level = levels.find(({ id, name }) =>
    [String(id), fold(name)].includes(fold(asTyped(cell('level')))),
  );
  if (!level) return `The level must be one of ${levels.map(({ id }) => id).join(', ')}.`;
  const credits = Number(/^\d+$/.exec(asTyped(cell('credits')))?.[0] ?? 0);
  if (credits < 1 || credits > mostCredits)
    return `The credits must be a whole number from 1 to ${mostCredits}.`;
  const mode = (['internal', 'external'] as const).find((each) => each === fold(cell('assessment')));
  if (!mode) return 'The assessment must be internal or external.';
  const tooLong = (['title', 'subject'] as const).find((field) => cell(field).length > longest[field]);
  if (tooLong) return `The ${tooLong} is over the limit of ${longest[tooLong]} characters.`;
  const slug = fold(cell('subject'))
    .match(/[a-z\d]+/g)
    ?.join('-');
  if (!slug) return 'The subject must have letters in its name.';

  return {
    number,
    title: cell('title'),
    credits,
    mode,
    levelId: level.id,
    subject: { slug, name: cell('subject') },
  };
}

/** A spreadsheet saves a whole number as it was formatted, like 91,261 or 4.0. */
function asTyped(cell: string): string {
  return /^\d+(,\d{3})*(\.0+)?$/.test(cell) ? cell.replace(/,|\.0+$/g, '') : cell;
}
