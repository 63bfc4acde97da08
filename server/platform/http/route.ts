import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import * as z from 'zod/mini';
import { type Endpoint, needsSecurityId, type OutputOf, type ParsedInputOf } from '#shared/kit/endpoint.ts';
import { type StreamedFile, streamedFile } from '#shared/kit/files.ts';
import { itemSchemaOf, streamType } from '#shared/kit/streams.ts';
import { log } from '../log.ts';
import { readFields } from './body.ts';
import type { Policy } from './policy.ts';
import type { Sections } from './sections.ts';
import { checkSecurityId } from './security-id.ts';
import { validate } from './validate.ts';
import { beginVisit, type Visit } from './visit.ts';

export interface Route {
  endpoint: Endpoint;
  openToVisitors: boolean;
  answer(visit: Visit): Promise<unknown>;
}

type Answer<Call extends Endpoint> =
  Record<string, never> extends OutputOf<Call> ? OutputOf<Call> | void : OutputOf<Call>;

export function route<Call extends Endpoint, Granted>(
  endpoint: Call,
  policy: Policy<Granted>,
  handle: (
    granted: Granted,
    input: ParsedInputOf<Call>,
    visit: Visit,
  ) => Answer<Call> | Promise<Answer<Call>>,
): Route {
  return {
    endpoint,
    openToVisitors: policy.openToVisitors,
    async answer(visit) {
      // The policy goes first, so that a stranger's upload is never read and their mistakes reveal nothing.
      const granted = await policy.authorise(visit);
      const fields = await readFields(visit, endpoint);
      if (needsSecurityId(endpoint)) {
        checkSecurityId(
          visit,
          fields.SecurityID ?? visit.request.query.SecurityID ?? visit.request.get('x-xsrf-token'),
        );
      }
      const input = validate<Call['input']>(endpoint.input, { ...fields, ...visit.request.params });
      const output = await handle(granted, input, visit);
      return z.parse(endpoint.output, output === undefined ? {} : output);
    },
  };
}

export function mountRoutes(site: Sections, routes: Route[]): void {
  for (const mounted of routes) {
    const { method, path } = mounted.endpoint;
    const verb = method.toLowerCase() as Lowercase<typeof method>;
    const pattern = `/api${path.replace(/\{(\w+)\}/g, ':$1')}`;
    site.routerFor(pattern)[verb](pattern, async (request, response) => {
      const answer = await mounted.answer(await beginVisit(request, response));
      const itemSchema = itemSchemaOf(mounted.endpoint.output);
      if (itemSchema) await sendItems(response, itemSchema, answer as AsyncIterable<unknown>);
      else if (mounted.endpoint.output === streamedFile) await sendFile(response, answer as StreamedFile);
      else if (answer instanceof File)
        response.attachment(answer.name).send(Buffer.from(await answer.arrayBuffer()));
      else response.json(answer);
    });
  }
}

/** Once it has begun, a failure can only cut the download short, which the browser then reports. */
async function sendFile(response: Response, { name, chunks }: StreamedFile): Promise<void> {
  await pipeline(chunks, response.attachment(name)).catch((error: unknown) =>
    log.warn({ error }, 'A download was cut short'),
  );
}

async function sendItems(
  response: Response,
  schema: z.core.$ZodType,
  items: AsyncIterable<unknown>,
): Promise<void> {
  async function* lines(): AsyncIterable<string> {
    for await (const item of items) yield `${JSON.stringify(z.parse(schema, item))}\n`;
  }
  // Or a proxy would gather the lines up and send them together.
  response.type(streamType).set({ 'Cache-Control': 'no-store, no-transform', 'X-Accel-Buffering': 'no' });
  await pipeline(lines(), response).catch((error: unknown) => log.warn({ error }, 'A stream was cut short'));
}
