import PgBoss from 'pg-boss';
import { day, second, timeZone } from '#shared/kit/dates.ts';
import { lockUntilCommit, runSql, transaction } from './db/index.ts';
import { logFault } from './log.ts';
import { errorCode } from './operator-error.ts';

export interface Job<Data extends object = never> {
  name: string;
  /** A cron expression in Auckland time, for a job that runs by itself. */
  schedule?: string;
  run(data: Data): Promise<void>;
}

const retries = { retryLimit: 8, retryDelay: 15, retryBackoff: true };

const unreachable = 'The mail server did not answer';
const reasons: Partial<Record<string, string>> = {
  ESOCKET: unreachable,
  ECONNECTION: unreachable,
  ETIMEDOUT: unreachable,
  EDNS: unreachable,
  EAUTH: 'The mail server refused our password',
  EENVELOPE: 'The mail server refused the address',
  EMESSAGE: 'The mail server refused the message',
};

let boss: PgBoss | undefined;

/** Inside a transaction, the jobs exist only if it commits. */
export async function enqueue<Data extends object>(job: Job<Data>, ...items: Data[]): Promise<void> {
  if (!boss) throw new Error('The job queue is not open.');
  if (items.length > 0) await boss.insert(items.map((data) => ({ name: job.name, data, ...retries })));
}

export async function openQueues(jobs: Job[]): Promise<() => Promise<void>> {
  // On its own connection pg-boss could not join our transactions, and on PGlite its upkeep would commit them.
  const opened = new PgBoss({ db: { executeSql: runSql }, archiveFailedAfterSeconds: (14 * day) / second });
  opened.on('error', (error) => logFault('The job queue failed', error));
  await opened.start();
  await transaction(async () => {
    // Each queue is a partition, and two servers making them at once would deadlock.
    await lockUntilCommit('queues');
    for (const job of jobs) await opened.createQueue(job.name);
  });
  boss = opened;
  return async () => {
    await opened.stop({ timeout: 10 * second });
    boss = undefined;
  };
}

export async function startWorking(jobs: Job[]): Promise<void> {
  for (const job of jobs) {
    if (job.schedule) await boss?.schedule(job.name, job.schedule, {}, { tz: timeZone });
    await boss?.work(
      job.name,
      { batchSize: 20, pollingIntervalSeconds: job.schedule ? 60 : 1 },
      async (batch) => {
        for (const queued of batch) await runQueued(job, queued);
      },
    );
  }
}

/** Fails one job at a time, so that one bad address does not send the rest of its batch round again. */
async function runQueued(job: Job, { id, data }: PgBoss.Job<unknown>): Promise<void> {
  try {
    await job.run(data as never);
  } catch (error) {
    logFault('A job failed', error, { job: job.name });
    // Only the code goes in the queue's table, since a mail server's message can quote an address.
    await boss?.fail(job.name, id, {
      reason: reasons[errorCode(error) ?? ''] ?? 'The server’s log has the reason',
    });
  }
}
