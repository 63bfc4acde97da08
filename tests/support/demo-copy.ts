// Seeding an embedded demo takes 20 s, so `npm test` does it once, in DEMO_ORIGINAL, and each site gets a copy.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { startFernpath } from './command.ts';
import { emptyDatabase } from './scratch.ts';

const original = process.env.TEST_DATABASE_URL ? undefined : process.env.DEMO_ORIGINAL;

export async function seedOriginal() {
  if (!original) return;
  const DATA_DIR = path.join(original, 'seeding');
  await (await startFernpath({ DATA_DIR })).stop();
  fs.rmSync(path.join(DATA_DIR, 'site.sock'), { force: true });
  fs.renameSync(DATA_DIR, path.join(original, 'seeded'));
}

/** Settings for a demo site of its own. Without an original, it seeds itself as it starts. */
export async function demoDatabase(folder) {
  const settings = await emptyDatabase(folder);
  if (!original) return settings;
  while (!fs.existsSync(path.join(original, 'seeded'))) await setTimeout(200);
  fs.cpSync(path.join(original, 'seeded'), settings.DATA_DIR, { recursive: true });
  return settings;
}
