// Retakes the manual's pictures from the demo school.
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { check, shownQuestion } from '#tests/support/answering.ts';
import { expect, test } from '#tests/support/journey.ts';
import { demoClient, link, openFirstQuiz } from '#tests/support/steps.ts';

async function keep(page: Page, name) {
  await page.waitForLoadState('networkidle');
  await expect(page.getByRole('main')).toBeVisible();
  await sharp(await page.screenshot())
    .png({ palette: true })
    .toFile(`docs/pictures/${name}.png`);
}

const pages = {
  student: { 'student-home': '/dashboard' },
  teacher: { insights: '/classrooms/1', marking: '/sittings/3/marking' },
  schoolAdmin: { school: '/school' },
  staff: { metrics: '/staff/metrics', support: '/staff', gallery: '/gallery' },
};

for (const [account, pictures] of Object.entries(pages)) {
  test(`the ${account}’s pages`, async ({ site, person }) => {
    const page = await person({ as: await demoClient(site, account) });
    for (const [name, url] of Object.entries(pictures)) {
      await page.goto(url);
      await keep(page, name);
    }
  });
}

test('a slip in the player', async ({ site, person }) => {
  const page = await person({ as: await demoClient(site, 'freeStudent') });
  await openFirstQuiz(page);
  await (await shownQuestion(page, site)).giveMistake();
  await check(page);
  await expect(page.getByRole('button', { name: 'Check again' })).toBeVisible();
  await keep(page, 'player');
});

test('a question in the studio', async ({ site, person }) => {
  const page = await person({ as: await demoClient(site, 'teacher') });
  await page.goto('/studio');
  await link(page, 'Surds warm-up').click();
  await link(page, 'Simplifying surds').click();
  await page.getByText('This question is ready to use').waitFor();
  await page
    .getByRole('heading', { name: 'Questions', exact: true })
    .evaluate((heading) => heading.scrollIntoView());
  await keep(page, 'studio');
});
