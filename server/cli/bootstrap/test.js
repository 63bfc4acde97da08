import { build, install, runTool } from './checkout.js';
import { findOrInstallChromium } from './chromium.js';

install();
build();
const CHROMIUM_PATH = findOrInstallChromium();
runTool('vitest/vitest.mjs', ['run'], { EVERY_CALL_MUST_SUCCEED: 'true' });
runTool('@playwright/test/cli.js', ['test'], { CHROMIUM_PATH, EVERY_WIDGET_MUST_MOUNT: 'true' });
