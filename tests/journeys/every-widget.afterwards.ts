import fs from 'node:fs';
import { expect, test } from '@playwright/test';
import { notedWidgets } from '#tests/support/mounted-widgets.ts';

test('every widget was mounted on a page that passed axe', () => {
  test.skip(!process.env.EVERY_WIDGET_MUST_MOUNT, 'Only a run of every journey can show it.');
  const mounted = notedWidgets();
  const names = fs
    .readdirSync('widgets', { recursive: true, encoding: 'utf8' })
    .flatMap((file) => /([\w-]+)\.widget\.tsx$/.exec(file)?.[1] ?? []);
  expect(names.filter((name) => !mounted.has(name))).toEqual([]);
});
