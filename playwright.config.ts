import { defineConfig } from '@playwright/test';
import { findChromium } from './server/cli/bootstrap/chromium.js';

// Chromium draws its own toolbar as web pages, in processes that cost more than ours. The flag replaces
// Playwright's, so the rest are those of its list that keep the browser quiet and its events in order.
const unwantedFeatures = [
  'InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI',
  'AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
  'AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose',
  'HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,SuppressFullscreenFromUnfocusedView',
];

export default defineConfig({
  testDir: 'tests/journeys',
  projects: [{ teardown: 'afterwards' }, { name: 'afterwards', testMatch: '*.afterwards.ts' }],
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: ['--disable-gpu', `--disable-features=${unwantedFeatures.join()}`],
      // Playwright turns the back-forward cache off, and the Back button has to be tested as people have it.
      ignoreDefaultArgs: ['--disable-back-forward-cache'],
    },
  },
});
