import { gzipSync } from 'node:zlib';
import type { PageContent } from '#templates/layouts/document.tsx';
import type { Policy } from './policy.ts';
import type { Sections } from './sections.ts';
import { sendSource, type ServedSource } from './send-source.ts';
import { beginVisit, type Visit } from './visit.ts';

export type PageResult =
  (PageContent & { status?: number }) | { redirect: string } | ServedSource | { text: string; type: string };

/** In bytes. Below this, compressing costs more time than it saves. */
export const smallestCompressed = 14_000;

export interface Page {
  path: string;
  openToVisitors: boolean;
  answer(visit: Visit): Promise<PageResult>;
}

/** Wraps a page's content in the site's document. */
export type Frame = (visit: Visit, content: PageContent) => string;

export function page<Granted>(
  address: string,
  policy: Policy<Granted>,
  render: (granted: Granted, visit: Visit) => PageResult | Promise<PageResult>,
): Page {
  return {
    path: address,
    openToVisitors: policy.openToVisitors,
    answer: async (visit) => render(await policy.authorise(visit), visit),
  };
}

export function mountPages(site: Sections, pages: Page[], frame: Frame): void {
  for (const mounted of pages) {
    site.routerFor(mounted.path).get(mounted.path, async (request, response) => {
      const visit = await beginVisit(request, response);
      sendPage(visit, await mounted.answer(visit), frame);
    });
  }
}

export function sendPage(visit: Visit, result: PageResult, frame: Frame): void {
  if ('redirect' in result) visit.response.redirect(result.redirect);
  else if ('source' in result) void sendSource(visit, result);
  else if ('text' in result) visit.response.type(result.type).send(result.text);
  else sendHtml(visit, result.status ?? 200, frame(visit, result));
}

/** A page is small, so compressing it here costs far less than streaming it through another thread would. */
function sendHtml({ request, response }: Visit, status: number, html: string): void {
  const isCompressed = html.length >= smallestCompressed && request.acceptsEncodings('gzip') === 'gzip';
  if (isCompressed) response.setHeader('Content-Encoding', 'gzip');
  response
    .status(status)
    .type('html')
    .send(isCompressed ? gzipSync(html, { level: 1 }) : html);
}
