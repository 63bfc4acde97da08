import cluster, { type Worker } from 'node:cluster';
import { second } from '#shared/kit/dates.ts';
import { readSettings, type Settings } from '#server/platform/settings.ts';
import type { Site } from '#server/site.ts';

type Addresses = Omit<Site, 'stop'>;

interface FromWorker {
  readyAt?: Addresses;
  wants?: 'metrics';
}

export async function start(): Promise<void> {
  const settings = readSettings(process.env);
  const site = await (settings.WORKERS > 1 && cluster.isPrimary ? startWorkers(settings) : serve(settings));

  // npm passes on the Ctrl-C that the terminal also sends, so a signal can arrive twice.
  let stopping: Promise<void> | undefined;
  const stop = (): void => void (stopping ??= site.stop().then(() => process.exit(0)));
  process.on('SIGINT', stop).on('SIGTERM', stop);

  if (cluster.isWorker) process.send?.({ readyAt: site });
  else console.log(readyLine(site, settings));
}

function readyLine({ url, ownUrl }: Addresses, { mode }: Settings): string {
  return `Fernpath is ready at ${url}${url === ownUrl ? '' : `, listening on ${ownUrl}`}${mode === 'demo' ? ' (demo mode)' : ''}`;
}

// Loaded here, so that a process that only looks after workers stays small.
async function serve(settings: Settings): Promise<Site> {
  const { builtAssets } = await import('#server/platform/http/assets.ts');
  return (await import('#server/site.ts')).startSite(settings, builtAssets());
}

/** The first starts alone, so that it does any migrating and a failure is reported once. One that dies is replaced. */
async function startWorkers({ WORKERS }: Settings): Promise<Site> {
  let isStopping = false;
  const addresses = await startWorker();
  await Promise.all(Array.from({ length: WORKERS - 1 }, startWorker));
  cluster.removeAllListeners('exit').on('exit', () => {
    setTimeout(() => isStopping || void startWorker(), second);
  });

  async function stop(): Promise<void> {
    isStopping = true;
    const workers = Object.values(cluster.workers ?? {}).flatMap((worker) => worker ?? []);
    const ends = workers.map((worker) => new Promise((ended) => worker.once('exit', ended)));
    for (const worker of workers) worker.process.kill('SIGTERM');
    await Promise.all(ends);
  }
  return { ...addresses, stop };
}

function startWorker(): Promise<Addresses> {
  // Until all have started, a worker that ends has printed why, and the site cannot start.
  if (cluster.listenerCount('exit') === 0) cluster.on('exit', () => process.exit(1));
  const worker = cluster.fork();
  return new Promise((ready) => {
    worker.on('message', ({ readyAt, wants }: FromWorker) => {
      if (readyAt) ready(readyAt);
      if (wants === 'metrics') void sendMetrics(worker);
    });
  });
}

async function sendMetrics(worker: Worker): Promise<void> {
  const { AggregatorRegistry } = await import('prom-client');
  const metrics = await new AggregatorRegistry().clusterMetrics().catch(() => '');
  worker.send({ metrics }, () => {});
}
