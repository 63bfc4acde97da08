import { CsvError, parse, type Options } from 'csv-parse/sync';
import { invalid, type Refusal, tooLarge } from '#shared/kit/errors.ts';
import { limits } from '#shared/kit/limits.ts';
import { counted } from '#shared/kit/text.ts';
import { guessSeparator } from './separator.ts';
import { toSheet, tooManyRows, type Sheet } from './sheet.ts';

// Excel obeys this line and hides it, so it is not counted as a row.
const separatorLine = /^"?sep=([^\r\n"])"?[,;\t ]*(?:\r\n|\r|\n)/i;

const longestRow = 200_000;

export function readDelimited(text: string, mostRows: number = limits.listRows): Sheet {
  // Blank rows do not count towards the row limit, but millions of them would hold up the server.
  const recordLimit = mostRows + 3 * limits.listRows;
  const declared = separatorLine.exec(text);
  const table = withoutBlankEnding(text.slice(declared?.[0].length ?? 0));
  const records = parseRecords(table, declared?.[1] ?? guessSeparator(table), recordLimit);
  if (records.length > recordLimit) throw tooManyRows(mostRows);
  return toSheet(null, records, mostRows);
}

/** Excel writes a row of bare separators for every row that was ever formatted, up to a million of them. */
function withoutBlankEnding(text: string): string {
  let end = text.length;
  for (let index = end - 1; index >= 0 && ',;|\t \r\n'.includes(text.charAt(index)); index -= 1) {
    if ('\r\n'.includes(text.charAt(index))) end = index;
  }
  return text.slice(0, end);
}

function parseRecords(text: string, delimiter: string, recordLimit: number): string[][] {
  const options: Options = {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    trim: true,
    relax_column_count: true,
    to: recordLimit + 1,
    max_record_size: longestRow,
  };
  try {
    return parse(text, options);
  } catch {
    return parseLooseQuotes(text, options);
  }
}

/** Forgives a typed Tama "TJ" Hall, but not a stray quotation mark that has swallowed the rows after it. */
function parseLooseQuotes(text: string, options: Options): string[][] {
  try {
    const records = parse(text, { ...options, trim: false, ltrim: true, relax_quotes: true });
    const runaway = records.findIndex((cells) => cells.some((cell) => /^".*[\r\n]/.test(cell)));
    if (runaway >= 0) throw unclosedQuote(runaway + 1);
    return records.map((cells) => cells.map((cell) => cell.replace(/^"([^"]*)" +$/, '$1')));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error.records) + 1;
    throw error.code === 'CSV_MAX_RECORD_SIZE' && !error.quoting
      ? tooLarge(`Row ${row} is over the limit of ${counted(longestRow, 'character')}.`)
      : unclosedQuote(row);
  }
}

function unclosedQuote(row: number): Refusal {
  return invalid({
    file: `Row ${row} opens a quotation mark (") and does not close it. Fix that and try again.`,
  });
}
