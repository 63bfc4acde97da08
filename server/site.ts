import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { second } from '#shared/kit/dates.ts';
import { createApp } from './app.ts';
import { runSiteCommand } from './cli/site-commands.ts';
import { migrate } from './db/migrate.ts';
import { followImports, installLibrary } from './domains/curriculum/index.ts';
import { domains } from './domains/index.ts';
import { openDatabase } from './platform/db/open.ts';
import type { Domain } from './platform/domain.ts';
import type { Assets } from './platform/http/assets.ts';
import { type Job, openQueues, startWorking } from './platform/jobs.ts';
import { log } from './platform/log.ts';
import { deliverMailJob } from './platform/mail.ts';
import { errorCode, OperatorError } from './platform/operator-error.ts';
import { startRealtime } from './platform/realtime.ts';
import { absoluteUrl, applySettings, isDemo, type Settings, settings } from './platform/settings.ts';
import { loadSiteRecord } from './platform/site-record.ts';
import { upkeepJob } from './platform/upkeep.ts';

type Stop = () => Promise<void>;

export interface Site {
  url: string;
  stop: Stop;
}

const longestGoodbye = 10 * second;
const refreshEvery = 30 * second;

/** Takes the port first, so that a taken one is reported before the slow work. Early requests wait. */
export async function startSite(given: Settings, assets: Assets): Promise<Site> {
  const server = await listen(given);
  const early: Parameters<http.RequestListener>[] = [];
  const hold: http.RequestListener = (...exchange) => void early.push(exchange);
  server.on('request', hold);
  try {
    const closeData = await openSite(
      { ...given, PORT: (server.address() as AddressInfo).port },
      prepareToServe,
    );
    const app = createApp(assets, await servedDomains());
    const refreshing = setInterval(() => void refreshDomains(), refreshEvery);
    server.once('close', () => clearInterval(refreshing));
    server.off('request', hold).on('request', app);
    for (const exchange of early.splice(0)) app(...exchange);
    const stopFollowing = followImports();
    const stopRealtime = await startRealtime(
      server,
      domains.flatMap((domain) => domain.channels ?? []),
    );
    return {
      url: absoluteUrl(''),
      stop: () =>
        Promise.all([stopServing(server), stopRealtime()])
          .then(stopFollowing)
          .then(closeData),
    };
  } catch (error) {
    server.close().closeAllConnections();
    throw error;
  }
}

/** Opens and upgrades the site's data, runs `prepare`, and returns how to close it all. */
export async function openSite(given: Settings, prepare?: () => Promise<void>): Promise<Stop> {
  applySettings(given);
  log.level = settings().LOG_LEVEL;
  let isReady = false;
  const opened: Stop[] = [];
  const close: Stop = async () => {
    for (const stop of opened.splice(0).reverse()) await stop();
  };
  try {
    opened.push(await openDatabase((words) => (isReady ? runSiteCommand(words) : stillStarting())));
    await migrate();
    await loadSiteRecord();
    (await loadStandIn())?.standInForStripe();
    opened.push(await openQueues(await allJobs()));
    await prepare?.();
    isReady = true;
    return close;
  } catch (error) {
    await close();
    throw error;
  }
}

async function prepareToServe(): Promise<void> {
  await installLibrary();
  if (isDemo()) await (await import('./demo/seed.ts')).seedDemoOnce();
  await refreshDomains();
  await startWorking(await allJobs());
}

async function loadStandIn(): Promise<typeof import('./demo/stripe/index.ts') | undefined> {
  return isDemo() && !settings().STRIPE_SECRET_KEY ? import('./demo/stripe/index.ts') : undefined;
}

async function servedDomains(): Promise<Domain[]> {
  const standIn = await loadStandIn();
  return standIn ? [...domains, standIn.testPayments] : domains;
}

async function allJobs(): Promise<Job[]> {
  return [deliverMailJob, upkeepJob, ...(await servedDomains()).flatMap((domain) => domain.jobs ?? [])];
}

/** A domain that cannot reach the database carries on with what it has. */
export async function refreshDomains(): Promise<void> {
  for (const domain of domains) {
    await domain
      .refresh?.()
      .catch((error: unknown) => log.warn({ error, domain: domain.name }, 'A refresh failed'));
  }
}

function stillStarting(): Promise<string> {
  return Promise.reject(new OperatorError('The site is still starting. Try again in a moment.'));
}

async function listen({ PORT, HOST }: Settings): Promise<http.Server> {
  // Longer than a proxy's usual minute, so that it never sends a request down a connection that we are closing.
  const server = http.createServer({ keepAliveTimeout: 65 * second });
  try {
    await once(server.listen(PORT, HOST), 'listening');
    return server;
  } catch (error) {
    if (errorCode(error) === 'EADDRINUSE') {
      throw new OperatorError(
        `Port ${PORT} is already in use. Stop what is using it, or set PORT to another.`,
      );
    }
    throw new OperatorError(`Cannot listen on ${HOST}:${PORT} (${errorCode(error)}). Check HOST and PORT.`);
  }
}

/** Lets requests in flight finish, for a while. */
async function stopServing(server: http.Server): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), longestGoodbye);
  await once(server.close(), 'close');
  clearInterval(sweep);
  clearTimeout(deadline);
}
