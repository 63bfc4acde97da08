import type { ErrorRequestHandler, Request } from 'express';
import { Detour, notFound, Refusal } from '#shared/kit/errors.ts';
import { isRecord } from '#shared/kit/form-codec.ts';
import { formatCode } from '#shared/kit/short-code.ts';
import { localPath, signInUrl } from '#shared/kit/urls.ts';
import { failurePage } from '#templates/parts/failure-page.tsx';
import { DatabaseAway } from '../db/outage.ts';
import { logFault } from '../log.ts';
import { randomToken, shortCode } from '../secrets.ts';
import { type Frame, sendPage } from './page.ts';
import { anonymousVisit, beginVisit } from './visit.ts';

/** Answers a call with `{errors}`, and a page with a page. Nothing of an unexpected error reaches the browser. */
export function answerFailures(frame: Frame): ErrorRequestHandler {
  return async (error: unknown, request, response, next) => {
    if (response.headersSent) return next(error);
    const { refusal, code } = explain(error, request);
    if (refusal instanceof DatabaseAway) response.set('Retry-After', '5');
    if (request.path.startsWith('/api/') || request.path === '/healthz') {
      response.status(refusal.status).json({ errors: refusal.errors });
      return;
    }
    if (refusal.status === 401) return response.redirect(signInUrl(request.originalUrl));
    if (refusal instanceof Detour) return response.redirect(refusal.url);
    const anonymous = anonymousVisit(request, response);
    const visit =
      refusal instanceof DatabaseAway
        ? anonymous
        : await beginVisit(request, response).catch(() => anonymous);
    const content = failurePage({ refusal, code, address: localPath(request.originalUrl) ?? '/' });
    sendPage(visit, { ...content, status: refusal.status }, frame);
  };
}

function explain(error: unknown, request: Request): { refusal: Refusal; code?: string } {
  if (error instanceof Refusal) return { refusal: error };
  if (isRecord(error) && error.status === 416)
    return { refusal: new Refusal(416, 'The file has no such range.') };
  if (error instanceof URIError) return { refusal: notFound() };
  const code = formatCode(shortCode(randomToken(), 8));
  logFault('A request failed', error, { code, method: request.method, path: request.path });
  return { refusal: new Refusal(500, `Something went wrong on our side. The error code is ${code}.`), code };
}
