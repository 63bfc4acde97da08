import type http from 'node:http';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { second } from '#shared/kit/dates.ts';
import { equipApp } from './app.ts';
import { backUpBeforeMigrating } from './backups/automatic.ts';
import { runSiteCommand } from './cli/site-commands.ts';
import { migrate } from './db/migrate.ts';
import { installLibrary } from './domains/curriculum/index.ts';
import { domains } from './domains/index.ts';
import { openDatabase } from './platform/db/open.ts';
import { refreshDomains } from './platform/domain.ts';
import type { Assets } from './platform/http/assets.ts';
import { listen, stopServing } from './platform/http/listening.ts';
import { openQueues, startWorking } from './platform/jobs.ts';
import { log } from './platform/log.ts';
import { OperatorError } from './platform/operator-error.ts';
import { startRealtime } from './platform/realtime.ts';
import { absoluteUrl, applySettings, isDemo, ownUrl, type Settings, settings } from './platform/settings.ts';
import { loadSiteRecord, rememberKey } from './platform/site-record.ts';
import { allJobs, loadStandIn, servedDomains } from './served.ts';

type Stop = () => Promise<void>;

export interface Site {
  url: string;
  /** Without any proxy. */
  ownUrl: string;
  stop: Stop;
}

/** Takes the port first, so that a taken one is reported before the slow work. Early requests wait. */
export async function startSite(given: Settings, assets: Assets): Promise<Site> {
  const app = express();
  const server = await listen(app, given);
  const early: Parameters<http.RequestListener>[] = [];
  const hold: http.RequestListener = (...exchange) => void early.push(exchange);
  server.on('request', hold);
  try {
    const closeData = await openSite(
      { ...given, PORT: (server.address() as AddressInfo).port },
      { prepare: prepareToServe },
    );
    await equipApp(app, assets, await servedDomains());
    server.off('request', hold).on('request', app);
    for (const exchange of early.splice(0)) app(...exchange);
    const stopRefreshing = keepFresh();
    const stopRealtime = await startRealtime(
      server,
      domains.flatMap((domain) => domain.channels ?? []),
    );
    return {
      url: absoluteUrl(''),
      ownUrl: ownUrl(''),
      stop: () =>
        Promise.all([stopServing(server), stopRealtime()])
          .then(stopRefreshing)
          .then(closeData),
    };
  } catch (error) {
    server.close().closeAllConnections();
    throw error;
  }
}

/** Opens the site's data, upgrades it unless it is wanted `asItIs`, runs `prepare`, and returns how to close it all. */
export async function openSite(
  given: Settings,
  { prepare, asItIs }: { prepare?: () => Promise<void>; asItIs?: boolean } = {},
): Promise<Stop> {
  applySettings(given);
  log.level = settings().LOG_LEVEL;
  let isReady = false;
  const opened: Stop[] = [];
  const close: Stop = async () => {
    for (const stop of opened.splice(0).reverse()) await stop();
  };
  try {
    opened.push(await openDatabase((words) => (isReady ? runSiteCommand(words) : stillStarting())));
    if (asItIs) return close;
    await backUpBeforeMigrating();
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
  await rememberKey();
  await installLibrary();
  if (isDemo()) await (await import('./demo/seed.ts')).seedDemoOnce();
  await refreshDomains(domains);
  await startWorking(await allJobs());
}

/** Only with PostgreSQL can another process change what this one holds in memory. Returns how to stop. */
function keepFresh(): Stop {
  if (!settings().DATABASE_URL) return () => Promise.resolve();
  let looking: Promise<void> | undefined;
  const timer = setInterval(() => {
    looking ??= refreshDomains(domains).finally(() => (looking = undefined));
  }, second);
  return async () => {
    clearInterval(timer);
    await looking;
  };
}

function stillStarting(): Promise<string> {
  return Promise.reject(new OperatorError('The site is still starting. Try again in a moment.'));
}
