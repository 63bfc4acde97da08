import { askRunningSite, isLocked } from '#server/platform/data-folder.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { readSettings, type Settings } from '#server/platform/settings.ts';
import { openSite } from '#server/site.ts';
import { runSiteCommand } from './site-commands.ts';

/** A running embedded site holds its database alone, so it is asked to run the command itself. */
export async function runOnSite(words: string[]): Promise<string> {
  const settings = readSettings(process.env);
  if (await isRunningEmbedded(settings)) return askRunningSite(settings.DATA_DIR, words);
  const close = await openSite(settings, { asItIs: words[0] === 'backup' });
  try {
    return await runSiteCommand(words);
  } finally {
    await close();
  }
}

export async function restore(file: string): Promise<string> {
  const settings = readSettings(process.env);
  if (await isRunningEmbedded(settings))
    throw new OperatorError(`A site is running in ${settings.DATA_DIR}. Restore into an empty DATA_DIR.`);
  const { restoreBackup, verifyBackup } = await import('#server/backups/restore.ts');
  const manifest = await verifyBackup(file, settings.mode);
  const close = await openSite(settings, { asItIs: true });
  try {
    return await restoreBackup(file, manifest);
  } finally {
    await close();
  }
}

async function isRunningEmbedded({ DATABASE_URL, DATA_DIR }: Settings): Promise<boolean> {
  return !DATABASE_URL && (await isLocked(DATA_DIR));
}
