import fs from 'node:fs/promises';
import path from 'node:path';
import { appliedMigrations, migrationNames } from '#server/db/migrate.ts';
import { now } from '#server/platform/clock.ts';
import type { Job } from '#server/platform/jobs.ts';
import { log } from '#server/platform/log.ts';
import { settings } from '#server/platform/settings.ts';

export const nightlyBackupJob: Job<object> = {
  name: 'nightly-backup',
  schedule: '10 1 * * *',
  run: () => backUpAs('nightly'),
};

export async function backUpBeforeMigrating(): Promise<void> {
  const applied = await appliedMigrations();
  if (applied.length > 0 && migrationNames.some((name) => !applied.includes(name)))
    await backUpAs('before-upgrade');
}

/** A PostgreSQL server has backups of its own, so there it takes BACKUP_DIR to ask for these. */
export function backupFolder(): string | undefined {
  const { BACKUP_DIR, BACKUP_KEEP, DATA_DIR, DATABASE_URL } = settings();
  if (BACKUP_KEEP === 0 || (DATABASE_URL && !BACKUP_DIR)) return undefined;
  return path.resolve(BACKUP_DIR ?? path.join(DATA_DIR, 'backups'));
}

export async function checkBackupFolder(folder: string): Promise<void> {
  await fs.mkdir(folder, { recursive: true, mode: 0o700 });
  await fs.access(folder, fs.constants.W_OK);
}

async function backUpAs(occasion: string): Promise<void> {
  const folder = backupFolder();
  if (!folder) return;
  const { backUp } = await import('./back-up.ts');
  const stamp = now()
    .toISOString()
    .replace(/[-:]|\.\d+/g, '');
  log.info(await backUp(path.join(folder, `${occasion}-${stamp}.tar.gz`)));

  const names = (await fs.readdir(folder)).filter((name) =>
    new RegExp(`^${occasion}-\\d{8}T\\d{6}Z\\.tar\\.gz`).test(name),
  );
  const kept = names
    .filter((name) => name.endsWith('.gz'))
    .sort()
    .slice(-settings().BACKUP_KEEP);
  for (const name of names.filter((each) => !kept.includes(each))) await fs.rm(path.join(folder, name));
}
