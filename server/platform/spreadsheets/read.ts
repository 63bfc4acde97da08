import { invalid, tooLarge } from '#shared/kit/errors.ts';
import { inMegabytes, limits } from '#shared/kit/limits.ts';
import { isZip, refuseOtherFormats, refuseOtherText } from './formats.ts';
import type { Sheet } from './sheet.ts';

/** Reads CSV, TSV or xlsx, whatever the file is called, and returns the sheets that hold anything. */
export async function readSpreadsheet(
  bytes: Buffer,
  mostTextRows: number = limits.listRows,
): Promise<[Sheet, ...Sheet[]]> {
  if (bytes.length > limits.listBytes) {
    throw tooLarge(
      `That file is over the limit of ${inMegabytes(limits.listBytes)}. Split it into smaller files.`,
    );
  }
  refuseOtherFormats(bytes);
  const sheets = isZip(bytes) ? await fromWorkbook(bytes) : await fromText(bytes, mostTextRows);
  const [first, ...others] = sheets.filter((sheet) => sheet.rows.length > 0);
  if (!first) throw invalid({ file: 'That file is empty.' });
  return [first, ...others];
}

// The parsers load on first use, so that they cost nothing when the server starts.
async function fromWorkbook(bytes: Buffer): Promise<Sheet[]> {
  const { readWorkbook } = await import('./workbook.ts');
  return readWorkbook(bytes);
}

async function fromText(bytes: Buffer, mostRows: number): Promise<Sheet[]> {
  const [{ decode }, { readDelimited }] = await Promise.all([
    import('./encoding.ts'),
    import('./delimited.ts'),
  ]);
  const text = decode(bytes);
  refuseOtherText(text);
  return [readDelimited(text, mostRows)];
}
