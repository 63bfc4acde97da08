import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { checksumOf, entriesIn, manifestName, writeArchive } from '#server/backups/archive.ts';
import { nightlyBackupJob } from '#server/backups/automatic.ts';
import { backUp } from '#server/backups/back-up.ts';
import { migrate, migrationNames } from '#server/db/migrate.ts';
import { store } from '#server/domains/assessments/files/stored-files.ts';
import { day } from '#shared/kit/dates.ts';
import { membersApi } from '#shared/members/api.ts';
import { Client } from '#tests/support/client.ts';
import { fernpath, startFernpath } from '#tests/support/command.ts';
import { newStudent, password } from '#tests/support/people.ts';
import { production } from '#tests/support/production.ts';
import { openQuiz } from '#tests/support/quizzes.ts';
import { emptyDatabase } from '#tests/support/scratch.ts';
import { startSeaweed } from '#tests/support/seaweed.ts';
import { changeSettings, passTime } from '#tests/support/site.ts';
import { PGlite } from '@electric-sql/pglite';

const scratch = (name) => path.join(inject('scratchFolder'), name);
const original = () => scratch('site.tar.gz');
let student;
let fileKey;

async function contentsOf(file) {
  const entries = new Map<string, Buffer>();
  for await (const { name, content } of entriesIn(file)) entries.set(name, content);
  const manifest = JSON.parse(entries.get(manifestName)!.toString());
  const rowsOf = (table) =>
    [...entries]
      .flatMap(([name, content]) => (name.startsWith(`rows/${table}/`) ? content.toString().split('\n') : []))
      .sort();
  return { entries, manifest, rowsOf };
}

async function expectSame(copyFile) {
  const [first, copy] = [await contentsOf(original()), await contentsOf(copyFile)];
  expect(copy.manifest.tables).toEqual(first.manifest.tables);
  expect(copy.manifest.sequences).toEqual(first.manifest.sequences);
  for (const table of Object.keys(first.manifest.tables))
    expect(checksumOf(Buffer.from(copy.rowsOf(table).join())), table).toBe(
      checksumOf(Buffer.from(first.rowsOf(table).join())),
    );
  expect(copy.entries.get(`files/${fileKey}`)).toEqual(Buffer.from([0, 255, 10]));
}

async function rewritten(name, change) {
  const { entries, manifest } = await contentsOf(original());
  change(entries, manifest);
  entries.set(manifestName, Buffer.from(JSON.stringify(manifest)));
  await writeArchive(scratch(name), async (add) => {
    for (const [entry, content] of entries) await add(entry, content);
  });
  return scratch(name);
}

beforeAll(async () => {
  student = await newStudent({ firstName: 'Tāne "🌿" \\N', lastName: "O'Neill" });
  fileKey = await store('answers', Buffer.from([0, 255, 10]));
  await Promise.all([backUp(original()), openQuiz(student).then((quiz) => quiz.finish())]);
});

test('a backup of a busy site comes back table by table, through embedded and the tests’ own database', async () => {
  expect(fs.statSync(original()).mode & 0o077).toBe(0);
  const embedded = { DATA_DIR: scratch('restored') };
  expect((await fernpath(['restore', original()], embedded)).stdout).toMatch(
    /^Restored [\d,]+ rows and \d+ files?/,
  );
  await fernpath(['backup', scratch('embedded.tar.gz')], embedded);
  await expectSame(scratch('embedded.tar.gz'));
  expect((await fernpath(['restore', original()], embedded)).stderr).toContain('not empty');

  const target = process.env.TEST_DATABASE_URL ? await emptyDatabase(inject('scratchFolder')) : embedded;
  if (target !== embedded) {
    await fernpath(['migrate'], target);
    await fernpath(['restore', scratch('embedded.tar.gz')], target);
    await fernpath(['backup', scratch('server.tar.gz')], target);
    await expectSame(scratch('server.tar.gz'));
  }
  const site = await startFernpath(target);
  onTestFinished(() => site.stop());
  const client = new Client(site.url);
  await client.call(membersApi.signIn, { login: student.email, password });
  expect((await client.call(membersApi.details)).firstName).toBe('Tāne "🌿" \\N');
  expect((await fernpath(['backup', scratch('running.tar.gz')], target)).stdout).toContain('Backed up');
}, 120_000);

test.skipIf(!process.env.WEED_PATH)(
  'files restore to SeaweedFS, and back up from it',
  async () => {
    const seaweed = await startSeaweed(scratch('seaweed'));
    onTestFinished(() => seaweed.stop());
    const target = { ...(await emptyDatabase(inject('scratchFolder'))), ...seaweed.settings };
    await fernpath(['restore', original()], target);
    await fernpath(['backup', scratch('bucket.tar.gz')], target);
    await expectSame(scratch('bucket.tar.gz'));
    expect((await fernpath(['doctor'], { ...target, S3_SECRET_ACCESS_KEY: 'wrong' })).stderr).toContain(
      'Cannot keep files',
    );
  },
  120_000,
);

test('a damaged, newer or mismatched archive is refused before anything is made', async () => {
  const bytes = fs.readFileSync(original());
  fs.writeFileSync(scratch('cut'), bytes.subarray(0, -5));
  fs.writeFileSync(scratch('text'), 'not an archive');
  const target = { DATA_DIR: scratch('never') };
  const refusals = [
    [scratch('cut'), 'damaged'],
    [scratch('text'), 'damaged'],
    [
      await rewritten('edited', (entries) => entries.set('rows/members/0.ndjson', Buffer.from('[]'))),
      'checksums',
    ],
    [await rewritten('newer', (_, manifest) => manifest.migrations.push('9999-later')), 'newer Fernpath'],
  ];
  for (const [file, words] of refusals)
    expect(await fernpath(['restore', file], target)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(`^fernpath: .*${words}.*\n$`),
    });
  expect((await fernpath(['restore', original()], { ...target, ...production })).stderr).toContain(
    'of a demo site',
  );
  expect(fs.existsSync(target.DATA_DIR)).toBe(false);
});

test('an embedded site backs itself up before a migration, and that older backup restores', async () => {
  const DATA_DIR = scratch('older');
  fs.mkdirSync(DATA_DIR);
  const older = await PGlite.create(path.join(DATA_DIR, 'database'));
  await older.exec('create table migrations (name text primary key)');
  for (const name of migrationNames.slice(0, 6))
    await older.exec(
      `${fs.readFileSync(`server/db/migrations/${name}.sql`, 'utf8')}; insert into migrations values ('${name}')`,
    );
  await older.exec(`insert into site (mode, secret) values ('demo', 'old');
    insert into members (first_name, last_name, primary_role, created_at) values ('Old', 'Hand', 'Teacher', now())`);
  await older.close();

  expect((await fernpath(['migrate'], { DATA_DIR })).status).toBe(0);
  const [name] = fs.readdirSync(path.join(DATA_DIR, 'backups'));
  expect(name).toMatch(/^before-upgrade-/);
  const target = await emptyDatabase(inject('scratchFolder'));
  await fernpath(['restore', path.join(DATA_DIR, 'backups', name)], target);
  await fernpath(['backup', scratch('upgraded.tar.gz')], target);
  expect((await contentsOf(scratch('upgraded.tar.gz'))).manifest).toMatchObject({
    migrations: migrationNames,
    tables: { members: { rows: 1 } },
  });
}, 120_000);

test('nightly backups keep the newest few, and leave other files alone', async () => {
  const BACKUP_DIR = scratch('nightly');
  changeSettings({ BACKUP_DIR, BACKUP_KEEP: 1 });
  fs.mkdirSync(BACKUP_DIR);
  for (const name of ['nightly-20200101T000000Z.tar.gz', 'notes.txt'])
    fs.writeFileSync(path.join(BACKUP_DIR, name), '');
  passTime(day);
  await nightlyBackupJob.run({});
  expect(fs.readdirSync(BACKUP_DIR)).toEqual([expect.stringMatching(/^nightly-(?!2020)/), 'notes.txt']);
  await expect(migrate()).resolves.toBeUndefined();
});
