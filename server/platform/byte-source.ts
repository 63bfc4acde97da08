import { createReadStream } from 'node:fs';
import fs from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';

/** Content that can be read in any order, and may be too large to hold in memory. */
export interface ByteSource {
  bytes: number;
  /** Up to `end`, and not including it. */
  read(start: number, end: number): AsyncIterable<Buffer> | Iterable<Buffer>;
}

export function bufferSource(content: Buffer): ByteSource {
  return { bytes: content.length, read: (start, end) => [content.subarray(start, end)] };
}

export async function fileSource(file: string): Promise<ByteSource> {
  const { size } = await fs.stat(file);
  return {
    bytes: size,
    read: (start, end) => (start < end ? createReadStream(file, { start, end: end - 1 }) : []),
  };
}

export function readRange(source: ByteSource, start = 0, end = source.bytes): Promise<Buffer> {
  return buffer(source.read(start, Math.min(end, source.bytes)) as AsyncIterable<Buffer>);
}
