import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { second } from '#shared/kit/dates.ts';
import { errorCode } from '../operator-error.ts';
import { type Settings, settings } from '../settings.ts';

/** Keys are ours, and never hold anything that a member typed. */
export interface StorageGateway {
  put(key: string, content: Buffer): Promise<void>;
  get(key: string): Promise<Buffer>;
  /** Succeeds if it is gone already. */
  remove(key: string): Promise<void>;
}

const opened = new WeakMap<Settings, StorageGateway>();

export async function storage(): Promise<StorageGateway> {
  const current = settings();
  const gateway = opened.get(current) ?? (await open(current));
  opened.set(current, gateway);
  return gateway;
}

export function isMissingFile(error: unknown): boolean {
  return errorCode(error) === 'ENOENT' || (error instanceof Error && error.name === 'NoSuchKey');
}

/** Writes, reads and removes a file, since a store can allow one of those and not another. */
export async function checkStorage(): Promise<void> {
  const gateway = await storage();
  const key = `checks/${randomUUID()}`;
  await gateway.put(key, Buffer.from(key));
  const content = await gateway.get(key);
  await gateway.remove(key);
  if (content.toString() !== key) throw new Error('a test file came back changed');
}

async function open(given: Settings): Promise<StorageGateway> {
  return given.S3_ENDPOINT ? bucketGateway(given) : folderGateway(path.join(given.DATA_DIR, 'files'));
}

function folderGateway(root: string): StorageGateway {
  return {
    async put(key, content) {
      const file = path.join(root, key);
      await fs.mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
      await fs.writeFile(file, content, { mode: 0o600, flush: true });
    },
    get: (key) => fs.readFile(path.join(root, key)),
    remove: (key) => fs.rm(path.join(root, key), { force: true }),
  };
}

async function bucketGateway(given: Settings): Promise<StorageGateway> {
  const { S3 } = await import('@aws-sdk/client-s3');
  const Bucket = given.S3_BUCKET;
  // Whatever the SDK is not told, it looks for in the environment and at a cloud's metadata address.
  const client = new S3({
    endpoint: given.S3_ENDPOINT,
    region: given.S3_REGION,
    credentials: {
      accessKeyId: given.S3_ACCESS_KEY_ID ?? '',
      secretAccessKey: given.S3_SECRET_ACCESS_KEY ?? '',
    },
    defaultsMode: 'standard',
    // Not every compatible store has a host name for each bucket, or Amazon's newer checksums.
    forcePathStyle: true,
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: { connectionTimeout: 5 * second, socketTimeout: 30 * second },
  });
  return {
    async put(Key, Body) {
      await client.putObject({ Bucket, Key, Body });
    },
    async get(Key) {
      const { Body } = await client.getObject({ Bucket, Key });
      if (!Body) throw new Error('The store answered without the file.');
      return Buffer.from(await Body.transformToByteArray());
    },
    async remove(Key) {
      await client.deleteObject({ Bucket, Key });
    },
  };
}
