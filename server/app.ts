import compression from 'compression';
import type { Express } from 'express';
import { sql } from 'kysely';
import { serviceWorkerUrl } from '#shared/account/app-widgets.ts';
import { notFound } from '#shared/kit/errors.ts';
import { frameWith } from './domains/account/index.ts';
import { domains } from './domains/index.ts';
import { db } from './platform/db/index.ts';
import type { Domain } from './platform/domain.ts';
import type { Assets } from './platform/http/assets.ts';
import { answerFailures } from './platform/http/failures.ts';
import { monitoring } from './platform/http/monitoring.ts';
import { openApiDocument } from './platform/http/openapi.ts';
import { mountPages, smallestCompressed } from './platform/http/page.ts';
import { logRequests } from './platform/http/request-log.ts';
import { mountRoutes } from './platform/http/route.ts';
import { sections } from './platform/http/sections.ts';
import { securityHeaders } from './platform/http/security-headers.ts';
import { mountWebhooks } from './platform/http/webhook.ts';
import { settings } from './platform/settings.ts';
import { serveServiceWorker } from './service-worker.ts';

export async function equipApp(app: Express, assets: Assets, served: Domain[]): Promise<void> {
  const frame = frameWith(assets);
  let apiDescription: object | undefined;

  app.set('trust proxy', settings().TRUSTED_PROXIES);
  app.set('etag', false);
  app.use(securityHeaders(), assets.serve);
  app.get(serviceWorkerUrl, serveServiceWorker());
  app.get('/healthz', async (_, response) => {
    await sql`select 1`.execute(db());
    response.json({ status: 'ok' });
  });

  app.use(...(await monitoring()), logRequests);
  app.use('/api', compression({ threshold: smallestCompressed }));
  app.get(
    '/api/openapi.json',
    (_, response) => void response.json((apiDescription ??= openApiDocument(domains))),
  );
  const site = sections();
  mountPages(
    site,
    served.flatMap((domain) => domain.pages),
    frame,
  );
  mountRoutes(
    site,
    served.flatMap((domain) => domain.routes),
  );
  app.use(site.serve);
  mountWebhooks(
    app,
    served.flatMap((domain) => domain.webhooks ?? []),
  );
  app.use((_request, _response, next) => next(notFound()));
  app.use(answerFailures(frame));
}
