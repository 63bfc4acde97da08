import { randomUUID } from 'node:crypto';
import { fromNow, now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import { storage } from '#server/platform/gateways/storage.ts';
import { hour } from '#shared/kit/dates.ts';

/** Call it outside any transaction, and then write the row that holds the key. Without one, the file is swept away. */
export async function store(folder: 'answers' | 'snapshots', content: Buffer): Promise<string> {
  const key = `${folder}/${randomUUID()}`;
  await db().insertInto('storedFiles').values({ key, createdAt: now() }).execute();
  await (await storage()).put(key, content);
  return key;
}

export async function storedContent(key: string): Promise<Buffer> {
  return (await storage()).get(key);
}

export async function storedFile(key: string, name: string): Promise<File> {
  return new File([new Uint8Array(await storedContent(key))], name);
}

/** It goes by our own list and never the store's, so it cannot touch a file that another site put there. */
export async function sweepStoredFiles(): Promise<void> {
  const unused = await db()
    .selectFrom('storedFiles')
    .leftJoin('answerFiles', 'answerFiles.storageKey', 'storedFiles.key')
    .leftJoin('securitySnapshots', 'securitySnapshots.storageKey', 'storedFiles.key')
    .select('storedFiles.key')
    .where('answerFiles.id', 'is', null)
    .where('securitySnapshots.id', 'is', null)
    // A newer one may be an upload whose row is still to come.
    .where('storedFiles.createdAt', '<', fromNow(-hour))
    .execute();
  for (const { key } of unused) {
    await (await storage()).remove(key);
    await db().deleteFrom('storedFiles').where('key', '=', key).execute();
  }
}
