import { createHash } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { json, text } from 'node:stream/consumers';
import { second } from '#shared/kit/dates.ts';
import { errorCode, errorMessage, OperatorError } from './operator-error.ts';

export type CommandHandler = (words: string[]) => Promise<string>;

const longestSocketPath = 100;
const longestTakeover = 10 * second;

/**
 * Two processes on one embedded database corrupt it. The lock is a listening socket, which dies with
 * its process however that ends. Other `fernpath` commands reach the running site through it.
 */
export async function lockDataFolder(
  folder: string,
  onCommand: CommandHandler,
): Promise<() => Promise<void>> {
  const server = http.createServer((request, response) => void answer(request, response, onCommand));
  try {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    await oneStarterAtATime(folder, () => listen(server, folder));
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(
      `Cannot use the data folder ${folder} (${errorCode(error)}). Check DATA_DIR, and that this user owns it.`,
    );
  }
  return async () => {
    await once(server.close(), 'close');
  };
}

export async function isLocked(folder: string): Promise<boolean> {
  if (!fs.existsSync(folder)) return false;
  const probe = net.connect(socketPath(folder));
  try {
    await once(probe, 'connect');
    return true;
  } catch (error) {
    return !['ENOENT', 'ECONNREFUSED', 'ENOTSOCK', 'ENOTDIR'].includes(errorCode(error) ?? '');
  } finally {
    probe.destroy();
  }
}

export async function askRunningSite(folder: string, words: string[]): Promise<string> {
  const request = http.request({ socketPath: socketPath(folder), method: 'POST', agent: false });
  const [response] = (await once(request.end(JSON.stringify(words)), 'response')) as [http.IncomingMessage];
  const output = await text(response);
  if (response.statusCode !== 200) throw new OperatorError(output);
  return output;
}

async function listen(server: http.Server, folder: string): Promise<void> {
  if (await isLocked(folder)) throw inUse(folder);
  const socket = socketPath(folder);
  const isFile = process.platform !== 'win32';
  if (isFile) fs.rmSync(socket, { force: true });
  await once(server.listen(socket), 'listening');
  if (isFile) fs.chmodSync(socket, 0o600);
}

/** Without this, two starters could both find a dead socket, and each replace the other's. */
async function oneStarterAtATime(folder: string, start: () => Promise<void>): Promise<void> {
  const marker = path.join(folder, 'starting');
  const markedAt = fs.statSync(marker, { throwIfNoEntry: false })?.mtimeMs;
  if (markedAt !== undefined && Date.now() - markedAt > longestTakeover) fs.rmdirSync(marker);
  try {
    fs.mkdirSync(marker);
  } catch (error) {
    throw errorCode(error) === 'EEXIST' ? inUse(folder) : error;
  }
  try {
    await start();
  } finally {
    fs.rmdirSync(marker);
  }
}

async function answer(
  request: http.IncomingMessage,
  response: http.ServerResponse,
  onCommand: CommandHandler,
): Promise<void> {
  try {
    response.end(await onCommand((await json(request)) as string[]));
  } catch (error) {
    response.writeHead(500).end(errorMessage(error));
  }
}

function socketPath(folder: string): string {
  const realFolder = fs.realpathSync(folder);
  const inFolder = path.join(realFolder, 'site.sock');
  const name = `fernpath-${createHash('sha256').update(realFolder).digest('hex').slice(0, 24)}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  return Buffer.byteLength(inFolder) <= longestSocketPath ? inFolder : path.join(os.tmpdir(), `${name}.sock`);
}

function inUse(folder: string): OperatorError {
  return new OperatorError(
    `The data folder ${folder} is locked: another Fernpath is using it. Stop that one, or set DATA_DIR.`,
  );
}
