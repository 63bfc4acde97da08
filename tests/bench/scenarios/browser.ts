import { type Browser, chromium, type Page } from '@playwright/test';
import { findChromium } from '#server/cli/bootstrap/chromium.js';
import { catalogue } from '#server/domains/curriculum/index.ts';
import type { Client } from '#tests/support/client.ts';
import type { Bench } from '../bench.ts';
import { median } from '../rounds.ts';
import { signIn } from '../school.ts';
import { recordView } from '../view.ts';

const loads = 5;
const network = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

export async function measure({ site, school }: Bench) {
  const quiz = [...catalogue().placesByActivityId.values()].findLast(
    ({ activity, subSkill }) => activity.type === 'quiz' && subSkill.grade.position === 0,
  )!;
  const [student, classmate] = [
    await signIn(site.url, school.student),
    await signIn(site.url, school.classmate),
  ];
  const quizUrl = `/activities/${quiz.activity.id}`;
  const browser = await chromium.launch({ executablePath: findChromium(), handleSIGINT: false });
  try {
    const dashboard = await coldLoads(browser, student, '/dashboard', 'main a[href^="/tasks/"]');
    const player = await coldLoads(browser, classmate, quizUrl, 'main form input');
    const { scriptBytes, scriptFiles } = await recordView(classmate, quizUrl);
    return [
      {
        name: 'Due work visible',
        value: dashboard.seconds,
        most: 1.2,
        unit: ' s',
        detail: `The median of ${loads} cold loads`,
      },
      {
        name: 'A question ready to answer',
        value: player.seconds,
        most: 2.5,
        unit: ' s',
        detail: `The median of ${loads} cold loads`,
      },
      {
        name: 'Layout shift',
        value: Math.max(dashboard.shift, player.shift),
        most: 0.05,
        unit: '',
        detail: `At worst: dashboard ${dashboard.shift.toFixed(3)}, player ${player.shift.toFixed(3)}`,
      },
      {
        name: 'Player JavaScript',
        value: scriptBytes / 1000,
        most: 250,
        unit: ' kB',
        detail: `${scriptFiles} files, compressed as sent to Chromium`,
      },
    ];
  } finally {
    await browser.close();
  }
}

async function coldLoads(browser: Browser, client: Client, address: string, selector: string) {
  const results: { seenAt: number; shift: number }[] = [];
  while (results.length < loads) {
    const page = await slowPage(browser, client);
    await page.addInitScript(watchFor, selector);
    await page.goto(client.siteUrl + address, { waitUntil: 'networkidle' });
    await page.waitForFunction('watched.seenAt');
    results.push(await page.evaluate('watched'));
    await page.context().close();
  }
  return {
    seconds: median(results.map(({ seenAt }) => seenAt)) / 1000,
    shift: Math.max(...results.map(({ shift }) => shift)),
  };
}

async function slowPage(browser: Browser, { cookies, siteUrl }: Client): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.context().addCookies([...cookies].map(([name, value]) => ({ name, value, url: siteUrl })));
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', network);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return page;
}

/** Runs in the page. Something is seen once the page has painted, and a frame has been drawn with it in. */
function watchFor(selector: string) {
  const watched = { seenAt: 0, shift: 0 };
  Object.assign(window, { watched });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) watched.shift += (entry as unknown as { value: number }).value;
  }).observe({ type: 'layout-shift', buffered: true });
  function look() {
    const isThere =
      performance.getEntriesByName('first-contentful-paint').length > 0 && document.querySelector(selector);
    if (isThere) setTimeout(() => (watched.seenAt = performance.now()));
    else requestAnimationFrame(look);
  }
  requestAnimationFrame(look);
}
