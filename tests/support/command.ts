import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';

const program = path.resolve('dist/server/fernpath.js');

const backstage = ['--import', path.resolve('tests/support/backstage.js')];

// A short-lived process would spend half its time optimising the embedded database's code.
const optimiseLess = '--wasm-tiering-budget=30000000';

function launch(words, settings, hasBackstage = false) {
  const child = spawn(
    process.execPath,
    [optimiseLess, ...(hasBackstage ? backstage : []), program, ...words],
    {
      stdio: ['ignore', 'pipe', 'pipe', hasBackstage ? 'ipc' : 'ignore'],
      env: { PATH: process.env.PATH, PORT: '0', ...settings },
    },
  );
  // A test that times out never gets to stop its site.
  const stopChild = () => child.kill();
  process.once('exit', stopChild);
  child.once('close', () => process.off('exit', stopChild));
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  return { child, output, ended: once(child, 'close').then(([status]) => ({ status, ...output })) };
}

/** Runs the built `fernpath` command to its end. */
export function fernpath(words, settings = {}) {
  return launch(words, settings).ended;
}

/** Starts the built site in its own process. */
export async function startFernpath(settings, { hasBackstage = false } = {}) {
  const { child, output, ended } = launch(['start'], settings, hasBackstage);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout!.on('data', () => {
      const [, address] = /(?:listening on|ready at) (http:\/\/127[\d.:]+)/.exec(output.stdout) ?? [];
      if (address) resolve(address);
    });
    void ended.then(({ stderr }) => reject(new Error(`The site did not start: ${stderr}`)));
  });
  function stop(signal: NodeJS.Signals = 'SIGTERM') {
    child.kill(signal);
    return ended;
  }
  async function ask(message) {
    child.send(message);
    return (await once(child, 'message'))[0];
  }
  return { url, processId: child.pid, output, stop, ask };
}
