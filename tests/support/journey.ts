import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { Client } from './client.ts';
import { startFernpath } from './command.ts';
import { demoDatabase } from './demo-copy.ts';
import { noteWidgets } from './mounted-widgets.ts';
import { removeScratch } from './scratch.ts';

export { expect };

interface Site {
  url: string;
  client: () => Client;
  crashAndRestart: () => Promise<void>;
  /** On a new database. */
  startAfresh: () => Promise<void>;
  /** With other settings, until the end of the test. */
  restartWith: (settings: Record<string, string>) => Promise<void>;
  query: (text: string, values?: unknown[]) => Promise<Record<string, never>[]>;
  /** Sets how far ahead the site's clock is, until the end of the test. */
  passTime: (milliseconds: number) => Promise<void>;
}

interface Person extends Page {
  /** Console errors that this journey causes on purpose. Any other fails it. */
  expectErrors: (pattern: RegExp) => void;
}

type NewPerson = (options?: { as?: Client; width?: number }) => Promise<Person>;

export const test = base.extend<{ person: NewPerson }, { site: Site }>({
  site: [
    async ({ browserName }, provide) => {
      const folder = fs.mkdtempSync(path.join(os.tmpdir(), `fernpath-${browserName}-`));
      let settings = { ...(await demoDatabase(folder)), LOG_LEVEL: 'error' };
      let running = await startFernpath(settings, { hasBackstage: true });
      const { url } = running;
      let changed = {};
      async function restartWith(changes, signal: NodeJS.Signals = 'SIGTERM') {
        if (signal === 'SIGTERM' && JSON.stringify(changes) === JSON.stringify(changed)) return;
        changed = changes;
        await running.stop(signal);
        running = await startFernpath(
          { ...settings, ...changes, PORT: new URL(url).port },
          { hasBackstage: true },
        );
      }
      await provide({
        url,
        client: () => new Client(url),
        restartWith,
        crashAndRestart: () => restartWith(changed, 'SIGKILL'),
        async startAfresh() {
          settings = { ...settings, ...(await demoDatabase(folder)) };
          await restartWith({}, 'SIGKILL');
        },
        query: (query, values) => running.ask({ query, values }),
        passTime: (clockOffset) => running.ask({ clockOffset }),
      });
      await running.stop();
      await removeScratch(folder);
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  /** Opens a browser of its own for one person, signed in already if `as` is. */
  person: async ({ browser, site }, provide) => {
    const problems: string[] = [];
    const expected: RegExp[] = [];
    await provide(async ({ as, width = 1366 } = {}) => {
      const context = await browser.newContext({ baseURL: site.url, viewport: { width, height: 768 } });
      await context.addCookies(
        [...(as?.cookies ?? [])].map(([name, value]) => ({ name, value, url: site.url })),
      );
      context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
      context.on('weberror', (failure) => problems.push(String(failure.error())));
      context.on(
        'request',
        (request) => request.url().includes(site.url) || problems.push(`Left the site: ${request.url()}`),
      );
      return Object.assign(await context.newPage(), { expectErrors: (pattern) => expected.push(pattern) });
    });
    const unexpected = problems.filter((problem) => !expected.some((pattern) => pattern.test(problem)));
    await Promise.all(browser.contexts().map((context) => context.close()));
    await site.restartWith({});
    await site.passTime(0);
    expect(unexpected).toEqual([]);
  },
});

const axeSource = fs.readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Sending axe costs more than running it, and AxeBuilder would send it twice for every check. */
async function sendAxeOnce(page: Page) {
  for (const frame of page.frames())
    if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(`${axeSource};0`);
}

let screenshots = 0;

function saveScreenshot(page: Page, folder) {
  const name = [
    path.basename(test.info().file, '.test.ts'),
    new URL(page.url()).pathname,
    page.viewportSize()!.width,
  ];
  const file = `${name.join('-').replace(/\W+/g, '-')}-${process.pid}-${++screenshots}.png`;
  return page.screenshot({ path: path.join(folder, file), fullPage: true });
}

export async function expectAccessible(page: Page) {
  await sendAxeOnce(page);
  await page.waitForLoadState('networkidle');
  if (process.env.SCREENSHOTS) await saveScreenshot(page, process.env.SCREENSHOTS);
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  // Its other mode opens a second page for every check, and is needed only for frames from other sites.
  const { violations } = await new AxeBuilder({ page, axeSource: ';' })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .withTags(tags)
    .analyze();
  expect(violations.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0]?.html.slice(0, 200)}`)).toEqual(
    [],
  );
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    `${page.url()} scrolls sideways`,
  ).toBeLessThanOrEqual(0);
  await noteWidgets(page);
}
