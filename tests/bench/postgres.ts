import pg from 'pg';
import { errorMessage, OperatorError } from '#server/platform/operator-error.ts';
import { emptyDatabase, removeScratch } from '#tests/support/scratch.ts';
import { afterwards, temporaryFolder } from './clean-up.ts';
import { startCluster } from './cluster.ts';
import { parentOf, titleOf } from './processes.ts';

export type Postgres = Awaited<ReturnType<typeof openPostgres>>;

/** The server in TEST_DATABASE_URL, or else a throwaway one. Its new databases are dropped afterwards. */
export async function openPostgres() {
  if (process.platform !== 'linux') throw new OperatorError('The benchmark reads /proc, so it needs Linux.');
  const own = process.env.TEST_DATABASE_URL ? undefined : await startCluster();
  const url = (process.env.TEST_DATABASE_URL ||= own!.url);
  const server = await describeServer(url);
  const folder = temporaryFolder();
  afterwards(() => removeScratch(folder));
  const postgres = {
    ...server,
    newDatabase: () => emptyDatabase(folder) as Promise<{ DATABASE_URL: string }>,
    crash: own && (() => own.crash().then(async () => Object.assign(postgres, await describeServer(url)))),
  };
  return postgres;
}

async function describeServer(url: string) {
  const client = new pg.Client(url);
  await client.connect().catch((error) => {
    throw new OperatorError(`Cannot reach the database in TEST_DATABASE_URL: ${errorMessage(error)}.`);
  });
  try {
    const { rows } = await client.query(
      `select pg_backend_pid() as backend, split_part(current_setting('server_version'), ' ', 1) as version`,
    );
    const [{ backend, version }] = rows;
    if (!titleOf(backend).startsWith('postgres:'))
      throw new OperatorError(
        'To count its CPU time, TEST_DATABASE_URL must be on this machine, outside any container.',
      );
    return { version, processId: parentOf(backend) };
  } finally {
    await client.end();
  }
}
