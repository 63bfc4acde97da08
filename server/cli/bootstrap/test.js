import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { build, install, runTool } from './checkout.js';
import { findOrInstallChromium } from './chromium.js';

install();
build();
const CHROMIUM_PATH = findOrInstallChromium();
const DEMO_ORIGINAL = fs.mkdtempSync(path.join(os.tmpdir(), 'fernpath-demo-'));
process.on('exit', () => fs.rmSync(DEMO_ORIGINAL, { recursive: true, force: true }));
runTool('vitest/vitest.mjs', ['run'], { DEMO_ORIGINAL, EVERY_CALL_MUST_SUCCEED: 'true' });
runTool('@playwright/test/cli.js', ['test'], {
  DEMO_ORIGINAL,
  CHROMIUM_PATH,
  EVERY_WIDGET_MUST_MOUNT: 'true',
});
