import cluster from 'node:cluster';
import { once } from 'node:events';
import { type Request, type RequestHandler, Router } from 'express';
import { notFound } from '#shared/kit/errors.ts';
import { jobCounts } from '../failed-jobs.ts';
import { isSameSecret } from '../secrets.ts';
import { settings } from '../settings.ts';

type Prometheus = typeof import('prom-client');

/** Measures requests, and serves the figures to Prometheus. Without a token it does neither. */
export async function monitoring(): Promise<RequestHandler[]> {
  if (!settings().METRICS_TOKEN) return [];
  const prometheus = await import('prom-client');
  prometheus.collectDefaultMetrics();
  // In a worker, making one is what answers the first process's requests for figures.
  const { contentType } = new prometheus.AggregatorRegistry();
  const serving = Router().get('/metrics', async (request, response) => {
    checkToken(request);
    const own = cluster.isWorker ? await fromAllWorkers() : await prometheus.register.metrics();
    response.type(contentType).send(own + (await databaseFigures(prometheus)));
  });
  return [serving, timing(prometheus)];
}

function timing({ Histogram }: Prometheus): RequestHandler {
  const durations = new Histogram({
    name: 'fernpath_request_seconds',
    help: 'Time to answer a request',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.05, 0.1, 0.25, 1, 5],
  });
  return (request, response, next) => {
    const stop = durations.startTimer();
    response.on('finish', () => {
      // The pattern and never the path, which can hold a token and has endless values.
      const route = (request.route as { path: string } | undefined)?.path ?? 'none';
      stop({ method: request.method, route, status: response.statusCode });
    });
    next();
  };
}

async function databaseFigures({ Gauge, Registry }: Prometheus): Promise<string> {
  const registry = new Registry();
  const registers = [registry];
  const counts = await jobCounts().catch(() => undefined);
  new Gauge({ name: 'fernpath_database_up', help: 'Whether the database answers', registers }).set(
    counts ? 1 : 0,
  );
  const jobs = new Gauge({
    name: 'fernpath_jobs',
    help: 'Jobs that are not done',
    labelNames: ['state'],
    registers,
  });
  for (const state of counts ? ['created', 'active', 'retry', 'failed'] : [])
    jobs.set({ state }, counts?.find((each) => each.state === state)?.count ?? 0);
  return `\n${await registry.metrics()}`;
}

async function fromAllWorkers(): Promise<string> {
  process.send?.({ wants: 'metrics' });
  for (;;) {
    const [{ metrics }] = (await once(process, 'message')) as [{ metrics?: string }];
    if (metrics !== undefined) return metrics;
  }
}

function checkToken(request: Request): void {
  if (!isSameSecret(request.get('authorization') ?? '', `Bearer ${settings().METRICS_TOKEN}`))
    throw notFound();
}
