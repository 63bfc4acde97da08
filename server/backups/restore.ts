import { isDeepStrictEqual } from 'node:util';
import { appliedMigrations, migrate, migrationNames } from '#server/db/migrate.ts';
import { lockUntilCommit, runSql, transaction } from '#server/platform/db/index.ts';
import {
  allTables,
  dropAllTables,
  quoted,
  type Table,
  withoutForeignKeys,
  writeSequences,
} from '#server/platform/db/schema.ts';
import { dropAllJobs } from '#server/platform/failed-jobs.ts';
import { storage } from '#server/platform/gateways/storage.ts';
import { enqueue, openQueues } from '#server/platform/jobs.ts';
import { errorCode, errorMessage, errorSentence, OperatorError } from '#server/platform/operator-error.ts';
import { settings } from '#server/platform/settings.ts';
import { allJobs } from '#server/served.ts';
import { formatDayAndTime } from '#shared/kit/dates.ts';
import { counted } from '#shared/kit/text.ts';
import {
  checksumOf,
  entriesIn,
  formatVersion,
  jobsName,
  type Manifest,
  manifest as manifestSchema,
  manifestName,
  secretCheckOf,
} from './archive.ts';
import { rowsIn } from './back-up.ts';

const entryName = /^(rows\/\w+\/\d+\.ndjson|files\/\w+\/[\w-]+|jobs\.json)$/;

/** Reads the whole archive before anything is touched. */
export async function verifyBackup(file: string, mode: string): Promise<Manifest> {
  const { found, checksums } = await readThrough(file).catch((error: unknown) => {
    throw errorCode(error) === 'ENOENT'
      ? new OperatorError(`There is no file ${file}.`)
      : damaged(file, errorMessage(error));
  });
  const { data: manifest } = manifestSchema.safeParse(found);
  if (!manifest) throw damaged(file, 'it has no manifest');
  if (manifest.version > formatVersion || manifest.migrations.some((name) => !migrationNames.includes(name)))
    throw new OperatorError(
      `${file} was made by a newer Fernpath (${manifest.fernpath}). Upgrade Fernpath to restore it.`,
    );
  if (
    !isDeepStrictEqual(checksums, manifest.checksums) ||
    !Object.keys(checksums).every((name) => entryName.test(name))
  )
    throw damaged(file, 'its contents do not match their checksums');
  if (manifest.mode !== mode)
    throw new OperatorError(
      `${file} is of a ${manifest.mode} site. Set FERNPATH_MODE=${manifest.mode} to restore it.`,
    );
  return manifest;
}

/** Builds the tables as they were at the backup, fills them, and then migrates, all in one transaction. */
export async function restoreBackup(file: string, manifest: Manifest): Promise<string> {
  await checkEmpty();
  const closeQueues = await openQueues(await allJobs());
  await transaction(async () => {
    await lockUntilCommit('migrations');
    await checkEmpty();
    await dropAllTables();
    await dropAllJobs();
    await migrate(manifest.migrations);
    await withoutForeignKeys(() => load(file, manifest));
    await writeSequences(manifest.sequences);
    await migrate();
    await runSql('analyze');
  })
    .catch((error: unknown) => {
      throw error instanceof OperatorError
        ? error
        : new OperatorError(`No rows were restored: ${errorSentence(error)}`);
    })
    .finally(closeQueues);

  const files = Object.keys(manifest.checksums).filter((name) => name.startsWith('files/')).length;
  const summary = `Restored ${counted(rowsIn(manifest), 'row')} and ${counted(files, 'file')}, as at ${formatDayAndTime(manifest.createdAt)} in Auckland.`;
  return manifest.secretCheck === secretCheckOf(settings().SECRET_KEY)
    ? summary
    : `${summary}\nSECRET_KEY is not the one that the backup was made with. Set that one before you start the site, or two-step sign-in, slips, links and sessions will not work.`;
}

async function readThrough(file: string): Promise<{ found: unknown; checksums: Manifest['checksums'] }> {
  let found: unknown;
  const checksums: Manifest['checksums'] = {};
  for await (const { name, content } of entriesIn(file)) {
    if (name === manifestName) found = JSON.parse(content.toString());
    else checksums[name] = checksumOf(content);
  }
  return { found, checksums };
}

/** A site that has only been started or checked counts as empty. */
async function checkEmpty(): Promise<void> {
  if ((await allTables()).length === 0) return;
  const isOurs = (await appliedMigrations()).length > 0;
  const inUse =
    'select from members union all select from schools union all select from standards where is_imported limit 1';
  if (!isOurs || (await runSql(inUse)).rowCount > 0)
    throw new OperatorError('That database is not empty. Restore into a new DATA_DIR or a new database.');
}

async function load(file: string, manifest: Manifest): Promise<void> {
  const tables = (await allTables()).filter(({ name }) => Object.hasOwn(manifest.tables, name));
  // Migrations make a few rows of their own, which the backup also has.
  await runSql(`truncate ${tables.map(({ name }) => quoted(name)).join()}`);
  for await (const { name, content } of entriesIn(file)) {
    const [folder, tableName = ''] = name.split('/');
    if (folder === 'files') await (await storage()).put(name.slice('files/'.length), content);
    else if (name === jobsName) await queueAgain(content);
    else if (folder === 'rows')
      await insertRows(
        tables.find((table) => table.name === tableName),
        manifest.tables[tableName]?.columns ?? [],
        content,
      );
  }
}

async function insertRows(table: Table | undefined, columns: string[], lines: Buffer): Promise<void> {
  if (!table || columns.length !== table.columns.length)
    throw new Error('its tables are not those of its migrations');
  const values = table.columns.map(({ name, type }) => `(line ->> ${columns.indexOf(name)})::${type}`);
  await runSql(
    `insert into ${quoted(table.name)} (${table.columns.map(({ name }) => quoted(name)).join()}) overriding system value
     select ${values.join()} from jsonb_array_elements($1::text::jsonb) as line`,
    [`[${lines.toString().replaceAll('\n', ',')}]`],
  );
}

async function queueAgain(content: Buffer): Promise<void> {
  const waiting = JSON.parse(content.toString()) as { name: string; data: never }[];
  for (const job of await allJobs())
    for (const { data } of waiting.filter(({ name }) => name === job.name)) await enqueue(job, data);
}

function damaged(file: string, reason: string): OperatorError {
  return new OperatorError(
    `${file} is damaged or is not a Fernpath backup: ${reason}. Nothing was restored.`,
  );
}
