import fs from 'node:fs/promises';
import path from 'node:path';
import type { ByteSource } from '#server/platform/byte-source.ts';
import { now } from '#server/platform/clock.ts';
import { db, isAnyOf } from '#server/platform/db/index.ts';
import { storage } from '#server/platform/gateways/storage.ts';
import { libraryFolder } from '#server/platform/paths.ts';
import { isMediaName } from '#shared/curriculum/media.ts';
import { invalid, orNotFound } from '#shared/kit/errors.ts';
import { limits } from '#shared/kit/limits.ts';
import { hashOf, nameForParts, partsOf } from './names.ts';

export interface StoredParts extends ByteSource {
  parts: string[];
}

export const partKey = (hash: string): string => `media/${hash}`;

/** Safe to repeat. A part that no file comes to use is swept away. */
export async function storePart(content: Buffer): Promise<string> {
  const hash = hashOf(content);
  const known = await db()
    .updateTable('mediaParts')
    .set({ storedAt: now() })
    .where('hash', '=', hash)
    .returning('hash')
    .execute();
  if (known.length > 0) return hash;
  await (await storage()).put(partKey(hash), content);
  await db()
    .insertInto('mediaParts')
    .values({ hash, bytes: content.length, storedAt: now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return hash;
}

/** Refuses unless every part has arrived, and all but the last are of the full size. */
export async function joinParts(parts: string[]): Promise<StoredParts> {
  const rows = await db()
    .selectFrom('mediaParts')
    .select(['hash', 'bytes'])
    .where(isAnyOf('hash', parts))
    .execute();
  const sizeOf = new Map(rows.map(({ hash, bytes }) => [hash, bytes]));
  const last = sizeOf.get(parts.at(-1) ?? '');
  if (!last || parts.slice(0, -1).some((hash) => sizeOf.get(hash) !== limits.partBytes))
    throw invalid({ file: 'The upload did not arrive whole. Choose the file again.' });
  return { parts, bytes: (parts.length - 1) * limits.partBytes + last, read: readerOf(parts) };
}

export async function saveMedia(parts: string[], extension: string): Promise<string> {
  const name = nameForParts(parts, extension);
  await db()
    .insertInto('media')
    .values({ name, parts, storedAt: now() })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ storedAt: now() }))
    .execute();
  return name;
}

export async function storeMedia(content: Buffer, extension: string): Promise<string> {
  const parts = [];
  for (const part of partsOf(content)) parts.push(await storePart(part));
  return saveMedia(parts, extension);
}

/** Copies one of the library's files into the store, since a later release may not have it. */
export async function adoptMedia(file: string): Promise<string> {
  if (isMediaName(file)) return file;
  return storeMedia(await fs.readFile(path.join(libraryFolder, file)), path.extname(file).slice(1));
}

export async function openMedia(name: string): Promise<StoredParts> {
  const found = await db().selectFrom('media').select('parts').where('name', '=', name).executeTakeFirst();
  return joinParts(orNotFound(found).parts);
}

export async function missingMedia(names: string[]): Promise<string[]> {
  const found = await db().selectFrom('media').select('name').where(isAnyOf('name', names)).execute();
  return names.filter((name) => !found.some((row) => row.name === name));
}

/** It keeps the part that it last fetched, since a zip or a video is read in many small steps. */
function readerOf(parts: string[]): ByteSource['read'] {
  let held: { index: number; content: Buffer } | undefined;
  return async function* read(start, end) {
    for (let index = Math.floor(start / limits.partBytes); index * limits.partBytes < end; index++) {
      if (held?.index !== index)
        held = { index, content: await (await storage()).get(partKey(parts[index] ?? '')) };
      const offset = index * limits.partBytes;
      yield held.content.subarray(Math.max(0, start - offset), end - offset);
    }
  };
}
