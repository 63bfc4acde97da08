import { setTimeout } from 'node:timers/promises';
import { OperatorError } from '#server/platform/operator-error.ts';
import type { Bench } from '../bench.ts';
import { percentile } from '../crowd.ts';
import { candidates, prepareExam } from '../exam.ts';

const rounds = 4;
const mostTries = 12;

export async function measure(bench: Bench) {
  const { crash } = bench.postgres;
  if (!crash)
    throw new OperatorError(
      'This scenario restarts PostgreSQL, so it needs its own. Unset TEST_DATABASE_URL.',
    );
  const exam = await prepareExam(bench, 'Invigilator');
  const servers = [await bench.startAnother(), bench.site];
  await exam.start(bench.site.url);

  let [turn, repeats] = [0, 0];
  /** As a browser's outbox does, behind a proxy that tries each server in turn. */
  async function send(attempt: (siteUrl: string) => Promise<unknown>) {
    const first = turn++;
    for (let tried = 0; ; tried++) {
      try {
        return await attempt(servers[(first + tried) % servers.length]!.url);
      } catch (error) {
        if (tried === mostTries) throw error;
        repeats++;
        await setTimeout(tried * 2000 * Math.random());
      }
    }
  }

  const failing = (async () => {
    await setTimeout(10_000);
    await servers[0]!.stop('SIGKILL');
    await setTimeout(1000);
    servers.shift();
    await setTimeout(9000);
    await crash();
  })();
  const { waits, errors } = await exam.save(rounds, send);
  await failing;
  const detail = `${waits.length} acknowledged, ${errors} never, and ${repeats} sent again. The longest wait was ${(percentile(waits, 1) / 1000).toFixed(1)} s`;
  const missing = rounds * candidates - (await exam.storedOnce());
  return [
    {
      name: 'Answers not stored exactly once, after a kill and a database crash',
      value: missing,
      most: 0,
      unit: '',
      detail,
    },
  ];
}
