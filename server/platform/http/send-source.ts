import { pipeline } from 'node:stream/promises';
import type { ByteSource } from '../byte-source.ts';
import { log } from '../log.ts';
import type { Visit } from './visit.ts';

export interface ServedSource {
  source: ByteSource;
  type: string;
  /** Changes whenever the content does. */
  version: string;
  /** Makes it a download. */
  saveAs?: string;
}

/** Answers range requests, without which Safari will not play a video. */
export async function sendSource(
  { request, response }: Visit,
  { source, type, version, saveAs }: ServedSource,
): Promise<void> {
  if (saveAs) response.attachment(saveAs);
  // Compressing part of a file would make its Content-Range untrue.
  response.type(type).set({
    'Cache-Control': 'private, no-cache, no-transform',
    'Accept-Ranges': 'bytes',
    ETag: `"${version}"`,
  });
  if (request.fresh) return void response.status(304).end();

  const ranges = request.range(source.bytes, { combine: true });
  if (ranges === -1) return void response.status(416).set('Content-Range', `bytes */${source.bytes}`).end();
  const range = Array.isArray(ranges) && ranges.length === 1 ? ranges[0] : undefined;
  const { start, end } = range ?? { start: 0, end: source.bytes - 1 };
  if (range) response.status(206).set('Content-Range', `bytes ${start}-${end}/${source.bytes}`);
  response.set('Content-Length', String(end - start + 1));
  // A player drops its request whenever it seeks.
  await pipeline(request.method === 'HEAD' ? [] : source.read(start, end + 1), response).catch(
    (error: unknown) => log.debug({ error }, 'A file was cut short'),
  );
}
