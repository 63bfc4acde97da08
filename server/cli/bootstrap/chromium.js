import fs from 'node:fs';
import path from 'node:path';
import { run, runTool } from './checkout.js';

// The headless shell is the same engine without a browser's toolbars, and costs a quarter less to drive.
const names = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** The browser's path, or nothing when Playwright is to use its own download. */
export function findOrInstallChromium() {
  const found = findChromium();
  if (found) return found;
  if (process.getuid?.() === 0 && isDebian()) {
    run('apt-get', ['update', '-qq']);
    run(
      'apt-get',
      ['install', '-y', '-qq', '--no-install-recommends', 'chromium-headless-shell', 'fonts-liberation'],
      {
        environment: { DEBIAN_FRONTEND: 'noninteractive' },
      },
    );
    return findChromium();
  }
  runTool('@playwright/test/cli.js', ['install', 'chromium']);
  return undefined;
}

export function findChromium() {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return process.env.CHROMIUM_PATH || candidates.find((file) => fs.existsSync(file));
}

function isDebian() {
  return fs.existsSync('/etc/os-release') && /^ID=debian$/m.test(fs.readFileSync('/etc/os-release', 'utf8'));
}
