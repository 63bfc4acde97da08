import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { S3 } from '@aws-sdk/client-s3';
import { vi } from 'vitest';
import { freePort } from './ports.ts';

/** A real S3-compatible store, which checks signatures. WEED_PATH is SeaweedFS's program. */
export async function startSeaweed(folder) {
  const credentials = { accessKeyId: 'access-key', secretAccessKey: 'secret-key' };
  const identities = [
    {
      name: 'site',
      credentials: [{ accessKey: 'access-key', secretKey: 'secret-key' }],
      actions: ['Admin', 'Read', 'Write'],
    },
  ];
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, 's3.json'), JSON.stringify({ identities }));
  const ports = {};
  for (const part of ['master', 'volume', 'filer', 's3'])
    for (const name of [`${part}.port`, `${part}.port.grpc`]) ports[name] = await freePort();
  const flags = {
    ...ports,
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    s3: true,
    's3.config': 's3.json',
    'master.volumeSizeLimitMB': 16,
    'volume.max': 50,
    ...quietFlags,
  };
  const weed = spawn(
    process.env.WEED_PATH!,
    ['server', ...Object.entries(flags).map(([name, value]) => `-${name}=${value}`)],
    { cwd: folder, stdio: 'ignore' },
  );
  const stop = () => (weed.kill('SIGKILL'), once(weed, 'close'));

  const endpoint = `http://127.0.0.1:${ports['s3.port']}`;
  const client = new S3({
    endpoint,
    credentials,
    region: 'us-east-1',
    forcePathStyle: true,
    defaultsMode: 'standard',
  });
  await vi
    .waitFor(() => client.createBucket({ Bucket: 'school-files' }), { timeout: 60_000, interval: 500 })
    .catch(async (error) => {
      await stop();
      throw error;
    });
  const settings = {
    S3_ENDPOINT: endpoint,
    S3_BUCKET: 'school-files',
    S3_ACCESS_KEY_ID: 'access-key',
    S3_SECRET_ACCESS_KEY: 'secret-key',
  };
  return { settings, stop };
}

const quietFlags = { 'master.telemetry': false, 's3.port.iceberg': 0 };
