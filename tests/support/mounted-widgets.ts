import fs from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { widgetPrefix } from '#shared/kit/widget.ts';
import { linesIn } from './scratch.ts';

// Playwright empties this folder before each run.
const record = 'test-results/mounted-widgets';

/** Notes the widgets of a page that has just passed axe. */
export async function noteWidgets(page: Page) {
  const tags = await page
    .locator('[data-widget]')
    .evaluateAll((all) => all.map(({ localName }) => localName));
  fs.mkdirSync(path.dirname(record), { recursive: true });
  fs.appendFileSync(record, tags.map((tag) => `${tag.slice(widgetPrefix.length)}\n`).join(''));
}

export const notedWidgets = () => new Set(linesIn(record));
