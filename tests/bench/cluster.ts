import { execFile, execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { OperatorError } from '#server/platform/operator-error.ts';
import { freePort } from '#tests/support/ports.ts';
import { afterwards, temporaryFolder } from './clean-up.ts';

const debianFolder = '/usr/lib/postgresql';

/** Starts a throwaway PostgreSQL with its default settings, and returns its address and how to crash it. */
export async function startCluster() {
  const programs = findPrograms();
  const folder = temporaryFolder();
  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0 ? { uid: postgresId('-u'), gid: postgresId('-g') } : undefined;
  if (owner) fs.chownSync(folder, owner.uid, owner.gid);
  const run = (program: string, ...words: string[]) =>
    execFileSync(path.join(programs, program), ['-D', 'data', ...words], {
      ...owner,
      cwd: folder,
      stdio: 'pipe',
    });

  const port = await freePort();
  run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync');
  run('pg_ctl', 'start', '--log=log', `--options=-h 127.0.0.1 -p ${port} -k ''`);
  afterwards(() => run('pg_ctl', 'stop', '--mode=immediate'));
  // An immediate stop skips the checkpoint, so it starts again through crash recovery.
  const crash = () =>
    promisify(execFile)(
      path.join(programs, 'pg_ctl'),
      ['-D', 'data', 'restart', '--mode=immediate', '--log=log'],
      { ...owner, cwd: folder },
    );
  return { url: `postgres://postgres@127.0.0.1:${port}/postgres`, crash };
}

function findPrograms() {
  const versions = fs.existsSync(debianFolder) ? fs.readdirSync(debianFolder) : [];
  const found = [
    ...(process.env.PATH ?? '').split(path.delimiter),
    ...versions
      .sort((first, second) => Number(second) - Number(first))
      .map((version) => path.join(debianFolder, version, 'bin')),
  ].find((folder) => ['initdb', 'pg_ctl'].every((program) => fs.existsSync(path.join(folder, program))));
  if (!found)
    throw new OperatorError('The benchmark needs PostgreSQL. Install it, or set TEST_DATABASE_URL.');
  return path.resolve(found);
}

function postgresId(flag: '-u' | '-g') {
  try {
    return Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8', stdio: 'pipe' }));
  } catch {
    throw new OperatorError(
      'PostgreSQL cannot run as root, and there is no postgres user. Run as another user.',
    );
  }
}
