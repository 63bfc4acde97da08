import fs from 'node:fs';
import path from 'node:path';
import { installLibrary } from '#server/domains/curriculum/index.ts';
import { runSql } from '#server/platform/db/index.ts';
import { readSettings } from '#server/platform/settings.ts';
import { openSite } from '#server/site.ts';
import { readFiles } from '#server/domains/curriculum/library/files.ts';
import { production } from '#tests/support/production.ts';
import { afterwards, temporaryFolder } from './clean-up.ts';
import { startFloors } from './floors/floors.ts';
import { writeLibrary } from './library.ts';
import { openPostgres } from './postgres.ts';
import { seedSchool } from './school.ts';
import { startServer } from './servers.ts';

export type Bench = Awaited<ReturnType<typeof setUpBench>>;

/** The site's database also stays open in this process, so that scenarios can prepare through capabilities. */
export async function setUpBench() {
  const postgres = await openPostgres();
  const settings = { ...(await postgres.newDatabase()), ...production };
  const { program, library } = packageWithLargerLibrary();

  console.error('Seeding a term of study…');
  afterwards(await openSite(readSettings(settings)));
  await installLibrary(readFiles(library));
  const school = await seedSchool();
  await runSql('analyze');

  const profiling = process.env.PROFILE_DIR
    ? ['--cpu-prof', `--cpu-prof-dir=${process.env.PROFILE_DIR}`]
    : [];
  const startAnother = () =>
    startServer(process.execPath, [...profiling, program, 'start'], { ...settings, NODE_ENV: 'production' });
  return { postgres, school, startAnother, site: await startAnother(), floors: await startFloors(postgres) };
}

/** A site installs the library of its own package at every start, so the build is served from a copy. */
function packageWithLargerLibrary() {
  const folder = temporaryFolder();
  for (const part of ['dist', 'package.json']) fs.cpSync(part, path.join(folder, part), { recursive: true });
  fs.symlinkSync(path.resolve('node_modules'), path.join(folder, 'node_modules'));
  const library = path.join(folder, 'server/library');
  writeLibrary(library);
  return { program: path.join(folder, 'dist/server/fernpath.js'), library };
}
