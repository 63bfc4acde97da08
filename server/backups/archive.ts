// A backup is a gzipped tar of `rows/TABLE/N.ndjson`, `files/KEY` and `jobs.json`, and last `manifest.json`.
import { createHash, createHmac } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { createGunzip, createGzip } from 'node:zlib';
import tar from 'tar-stream';
import * as z from 'zod/mini';

export const manifestName = 'manifest.json';
export const jobsName = 'jobs.json';
export const formatVersion = 1;

export const manifest = z.object({
  format: z.literal('fernpath-backup'),
  version: z.int(),
  fernpath: z.string(),
  createdAt: z.string(),
  mode: z.string(),
  /** Tells whether SECRET_KEY is the same, without giving it away. */
  secretCheck: z.string(),
  migrations: z.array(z.string()),
  /** A row is a JSON list of its columns as PostgreSQL writes them in text. */
  tables: z.record(z.string(), z.object({ columns: z.array(z.string()), rows: z.int() })),
  sequences: z.record(z.string(), z.int()),
  /** SHA-256 by entry. */
  checksums: z.record(z.string(), z.string()),
});

export type Manifest = z.output<typeof manifest>;
export type AddEntry = (name: string, content: Buffer) => Promise<void>;

/** The file appears only once it is whole and on the disk. */
export async function writeArchive(file: string, fill: (add: AddEntry) => Promise<void>): Promise<void> {
  const draft = `${file}.${process.pid}.partial`;
  await fs.promises.mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
  const pack = tar.pack();
  const writing = pipeline(
    pack,
    createGzip({ level: 3 }),
    fs.createWriteStream(draft, { mode: 0o600, flush: true }),
  );
  const add: AddEntry = (name, content) =>
    promisify(
      (done: (error?: Error | null) => void) =>
        void pack.entry({ name }, content, done).on('error', () => {}),
    )();
  const filling = fill(add).then(
    () => pack.finalize(),
    (error: Error) => pack.destroy(error),
  );
  try {
    await writing;
    await fs.promises.rename(draft, file);
  } finally {
    await filling;
    await fs.promises.rm(draft, { force: true });
  }
}

export async function* entriesIn(file: string): AsyncIterable<{ name: string; content: Buffer }> {
  const extract = tar.extract();
  const reading = pipeline(fs.createReadStream(file), createGunzip(), extract);
  reading.catch(() => {});
  for await (const entry of extract) yield { name: entry.header.name, content: await buffer(entry) };
  await reading;
}

export function checksumOf(content: Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}

export function secretCheckOf(secretKey = ''): string {
  return createHmac('sha256', secretKey).update('backup').digest('hex').slice(0, 16);
}
