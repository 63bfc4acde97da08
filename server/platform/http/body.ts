import { promisify } from 'node:util';
import express from 'express';
import qs from 'qs';
import { type Endpoint, fileFieldsOf, takesFile } from '#shared/kit/endpoint.ts';
import { tooLarge, unreadable } from '#shared/kit/errors.ts';
import { isRecord } from '#shared/kit/form-codec.ts';
import { inMegabytes, limits } from '#shared/kit/limits.ts';
import type { Exchange } from './cookies.ts';
import { readMultipart } from './multipart.ts';
import { nestedTooDeeply } from './validate.ts';

const mostFields = 10_000;
const readText = promisify(express.text({ type: () => true, limit: limits.formBytes }));

/** A call's fields, still untyped: from its query, a form, a form with a file, or JSON. */
export async function readFields(exchange: Exchange, endpoint: Endpoint): Promise<Record<string, unknown>> {
  const { request } = exchange;
  if (endpoint.method === 'GET') return parseForm(new URL(request.originalUrl, 'http://site').search);
  if (request.is('multipart')) {
    const { form, files } = await readMultipart(
      request,
      fileFieldsOf(endpoint),
      takesFile(endpoint) ? (endpoint.largestFile ?? limits.listBytes) : limits.formBytes,
    );
    return { ...parseForm(form.toString()), ...files };
  }
  const body = await readBody(exchange);
  return request.is('json') ? parseJson(body) : parseForm(body);
}

async function readBody({ request, response }: Exchange): Promise<string> {
  try {
    await readText(request, response);
    return typeof request.body === 'string' ? request.body : '';
  } catch (error) {
    const isTooLarge = isRecord(error) && error.status === 413;
    throw isTooLarge
      ? tooLarge(`A form can be at most ${inMegabytes(limits.formBytes)}.`)
      : unreadable('The request could not be read.');
  }
}

function parseForm(text: string): Record<string, unknown> {
  try {
    return qs.parse(text, {
      ignoreQueryPrefix: true,
      depth: limits.formNesting,
      strictDepth: true,
      arrayLimit: mostFields,
      parameterLimit: mostFields,
      throwOnLimitExceeded: true,
    });
  } catch (error) {
    const isTooDeep = error instanceof Error && error.message.includes('depth');
    throw isTooDeep ? nestedTooDeeply() : tooLarge(`A form can have at most ${mostFields} fields.`);
  }
}

function parseJson(text: string): Record<string, unknown> {
  try {
    const parsed: unknown = JSON.parse(text || '{}');
    if (isRecord(parsed)) return parsed;
  } catch {
    // Refused below, like JSON of the wrong shape.
  }
  throw unreadable('The body must be a JSON object.');
}
