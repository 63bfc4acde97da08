import { buffer } from 'node:stream/consumers';
import { isZip, readSpreadsheet } from '#server/platform/spreadsheets/index.ts';
import { invalid, Refusal, tooLarge } from '#shared/kit/errors.ts';
import { inMegabytes, limits } from '#shared/kit/limits.ts';

/** A row of one of the files, read by its headings. A column that is not there reads as empty. */
export interface Entry {
  row: number;
  get: (heading: string) => string;
}

const neededColumns = {
  manifest: ['propertyName', 'value'],
  orgs: ['sourcedId', 'name', 'type'],
  users: ['sourcedId', 'role', 'givenName', 'familyName'],
  classes: ['sourcedId', 'title'],
  enrollments: ['classSourcedId', 'userSourcedId'],
};

type Name = keyof typeof neededColumns;

/** A student has several enrolments, so these files are longer than a list. */
const mostRows = 60_000;
const mostEntries = 200;

/** A workbook is a zip too, and names this part in its directory. */
export function looksLikeOneRoster(bytes: Buffer): boolean {
  return isZip(bytes) && !bytes.includes('xl/workbook.') && bytes.includes('.csv');
}

export async function readTables(bytes: Buffer): Promise<Record<Name, Entry[]>> {
  if (bytes.length > limits.listBytes)
    throw tooLarge(`That file is over the limit of ${inMegabytes(limits.listBytes)}.`);
  const files = await unzip(bytes).catch((error: unknown) => {
    throw error instanceof Refusal
      ? error
      : invalid({ file: 'That is not a zip file that we can open. Export it again.' });
  });
  if (!files.has('users'))
    throw invalid({ file: 'That zip has no users.csv, so it is not a OneRoster export.' });
  const tables = {} as Record<Name, Entry[]>;
  for (const name of Object.keys(neededColumns) as Name[])
    tables[name] = await tableIn(name, files.get(name));
  if (
    tables.manifest.some(
      (entry) =>
        /^file\.(users|classes|enrollments)$/.test(entry.get('propertyName')) &&
        entry.get('value') === 'delta',
    )
  )
    throw invalid({
      file: 'That is a delta export, which holds only changes. Export the bulk files instead.',
    });
  return tables;
}

/** Nothing is written to disk, and only the files that we read are unpacked. */
async function unzip(bytes: Buffer): Promise<Map<string, Buffer>> {
  const { default: yauzl } = await import('yauzl');
  const zip = await yauzl.fromBufferPromise(bytes, { autoClose: false, validateEntrySizes: true });
  if (zip.entryCount > mostEntries) throw tooLarge(`That zip is over the limit of ${mostEntries} files.`);
  const files = new Map<string, Buffer>();
  for await (const part of zip.eachEntry()) {
    const name = /(?:^|\/)(\w+)\.csv$/.exec(part.fileName.toLowerCase())?.[1] ?? '';
    if (!Object.hasOwn(neededColumns, name)) continue;
    if (files.has(name)) throw invalid({ file: `That zip has more than one ${name}.csv.` });
    if (part.isEncrypted())
      throw invalid({ file: 'That zip is protected by a password. Export it without one.' });
    if (part.uncompressedSize > limits.listBytes)
      throw tooLarge(`Its ${name}.csv is over the limit of ${inMegabytes(limits.listBytes)}.`);
    files.set(name, await buffer(await zip.openReadStreamPromise(part)));
  }
  return files;
}

async function tableIn(name: Name, bytes: Buffer | undefined): Promise<Entry[]> {
  if (!bytes?.length) return [];
  const [{ rows }] = await readSpreadsheet(bytes, mostRows).catch((error: unknown) => {
    throw error instanceof Refusal ? invalid({ file: `In ${name}.csv: ${error.message}` }) : error;
  });
  const columns = new Map(rows[0]?.cells.map((heading, index) => [heading.toLowerCase(), index]));
  const missing = neededColumns[name].find((heading) => !columns.has(heading.toLowerCase()));
  if (missing) throw invalid({ file: `Its ${name}.csv has no ${missing} column.` });
  return rows.slice(1).map(({ number, cells }) => ({
    row: number,
    get: (heading) => cells[columns.get(heading.toLowerCase()) ?? -1] ?? '',
  }));
}
