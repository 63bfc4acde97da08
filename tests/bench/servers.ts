import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterwards } from './clean-up.ts';

export type Server = Awaited<ReturnType<typeof startServer>>;

/** Starts a server on a free loopback port, and waits until it prints its address. */
export async function startServer(command: string, words: string[], settings: Record<string, string>) {
  // In a group of its own, so that stopping npm also stops what npm started.
  const child = spawn(command, words, {
    env: { PATH: process.env.PATH, HOST: '127.0.0.1', PORT: '0', ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  const closed = once(child, 'close');
  async function stop(signal = 'SIGTERM') {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid!, signal);
    await closed;
  }
  afterwards(() => stop());

  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      const [, address] = /(?:listening on|ready at) (http:\/\/127[\d.:]+)/.exec(text) ?? [];
      if (address) resolve(address);
    });
    closed.then(() => reject(new Error(`${command} ${words.join(' ')} did not start.`)), reject);
  });
  return { url, processId: child.pid!, stop };
}
