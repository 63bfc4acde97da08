import { sql } from 'kysely';
import { appliedMigrations } from '#server/db/migrate.ts';
import { domains } from '#server/domains/index.ts';
import { now } from '#server/platform/clock.ts';
import { db, runSql, transaction } from '#server/platform/db/index.ts';
import { allTables, quoted, readSequences, type Table } from '#server/platform/db/schema.ts';
import { unfinishedJobs } from '#server/platform/failed-jobs.ts';
import { isMissingFile, storage } from '#server/platform/gateways/storage.ts';
import { errorSentence, OperatorError } from '#server/platform/operator-error.ts';
import { settings } from '#server/platform/settings.ts';
import { storedKeys } from '#server/platform/stored-keys.ts';
import { counted } from '#shared/kit/text.ts';
import { version } from '../../package.json';
import {
  type AddEntry,
  checksumOf,
  formatVersion,
  jobsName,
  type Manifest,
  manifestName,
  secretCheckOf,
  writeArchive,
} from './archive.ts';

type Snapshot = Pick<Manifest, 'mode' | 'migrations' | 'tables' | 'sequences'> & { keys: string[] };

const rowsPerEntry = 2000;
const leftOut = ['migrations', 'socket_io_attachments'];

/** Returns what to tell the operator. */
export async function backUp(file: string): Promise<string> {
  if ((await appliedMigrations()).length === 0)
    throw new OperatorError('There is no site here to back up. Check DATA_DIR and DATABASE_URL.');
  let summary = '';
  await writeArchive(file, async (addUnchecked) => {
    const checksums: Manifest['checksums'] = {};
    const add: AddEntry = (name, content) => {
      checksums[name] = checksumOf(content);
      return addUnchecked(name, content);
    };
    const { keys, ...snapshot } = await addRows(add);
    const missing = await addFiles(add, keys);
    await addUnchecked(manifestName, Buffer.from(JSON.stringify(manifestOf(snapshot, checksums), null, 1)));
    summary = `Backed up ${counted(rowsIn(snapshot), 'row')} and ${counted(keys.length - missing, 'file')} to ${file}.`;
    if (missing > 0)
      summary += ` ${counted(missing, 'listed file was', 'listed files were')} not in the store.`;
  }).catch((error: unknown) => {
    throw new OperatorError(`Cannot back up to ${file}: ${errorSentence(error)}`);
  });
  return summary;
}

export function rowsIn({ tables }: Pick<Manifest, 'tables'>): number {
  return Object.values(tables).reduce((sum, { rows }) => sum + rows, 0);
}

/** One snapshot, so that the tables agree with each other whatever the site does meanwhile. */
function addRows(add: AddEntry): Promise<Snapshot> {
  return transaction(async () => {
    await runSql('set transaction isolation level repeatable read, read only');
    await runSql(`set local datestyle = 'ISO'; set local timezone = 'UTC'`);
    const tables: Manifest['tables'] = {};
    for (const table of await allTables()) {
      if (!leftOut.includes(table.name))
        tables[table.name] = {
          columns: table.columns.map(({ name }) => name),
          rows: await addTable(add, table),
        };
    }
    await add(jobsName, Buffer.from(JSON.stringify(await unfinishedJobs())));
    const { rows } = await sql<{ mode: string }>`select mode from site`.execute(db());
    return {
      tables,
      mode: rows[0]?.mode ?? settings().mode,
      migrations: await appliedMigrations(),
      sequences: await readSequences(),
      keys: await storedKeys(domains.flatMap(({ files }) => files ?? [])),
    };
  });
}

async function addTable(add: AddEntry, { name, columns }: Table): Promise<number> {
  const asText = columns.map((column) => `${quoted(column.name)}::text`).join();
  // A photo in a row can be megabytes.
  const batch = columns.some(({ type }) => type === 'bytea') ? 20 : rowsPerEntry;
  await runSql(
    `declare dump no scroll cursor for select to_json(array[${asText}])::text as line from ${quoted(name)}`,
  );
  let count = 0;
  for (let fetched = batch; fetched === batch; count += fetched) {
    const rows = (await runSql(`fetch ${batch} from dump`)).rows as { line: string }[];
    fetched = rows.length;
    if (fetched > 0)
      await add(`rows/${name}/${count}.ndjson`, Buffer.from(rows.map(({ line }) => line).join('\n')));
  }
  await runSql('close dump');
  return count;
}

/** A file never changes, but one may have been swept since the snapshot. Returns how many were not there. */
async function addFiles(add: AddEntry, keys: string[]): Promise<number> {
  let missing = 0;
  for (const key of keys) {
    try {
      await add(`files/${key}`, await (await storage()).get(key));
    } catch (error) {
      if (!isMissingFile(error)) throw error;
      missing++;
    }
  }
  return missing;
}

function manifestOf(snapshot: Omit<Snapshot, 'keys'>, checksums: Manifest['checksums']): Manifest {
  return {
    format: 'fernpath-backup',
    version: formatVersion,
    fernpath: version,
    createdAt: now().toISOString(),
    secretCheck: secretCheckOf(settings().SECRET_KEY),
    ...snapshot,
    checksums,
  };
}
