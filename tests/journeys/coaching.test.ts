import { dateOf } from '#shared/coaching/days.ts';
import { day } from '#shared/kit/dates.ts';
import { learningApi } from '#shared/learning/api.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { button, field, link, member, region } from '#tests/support/steps.ts';

test('a student sets a goal and an exam date, and work ticks off their plan', async ({ person, site }) => {
  const student = await member(site);
  const page = await person({ as: student });
  await page.goto('/coaching');
  await button(page, 'Set a goal').click();
  await field(page, 'Course endorsement').check();
  await field(page, 'Subject').selectOption('Level 2 Mathematics and Statistics');
  await field(page, 'Minutes a week').fill('90');
  await expectAccessible(page);
  await button(page, 'Plan my week').click();
  await expect(region(page, 'Your goal')).toContainText('14 more credits at Merit or better');
  await expect(region(page, 'Next coaching day')).toContainText(/Wednesday \d+\w\w \w+ 20\d\d/);

  await button(page, 'Add a date').click();
  await field(page, 'Standard').selectOption('Algebra 91261');
  await field(page, 'Date').fill(dateOf(new Date(Date.now() + 10 * day)));
  await button(page, 'Save date').click();
  const algebra = region(page, 'Algebra 91261');
  await expect(algebra).toContainText('its exam is on');

  await link(page, 'Start').click();
  await page.waitForURL(/\/activities\/\d+$/);
  await student.call(learningApi.complete, { id: Number(page.url().split('/').at(-1)) });
  await page.goto('/coaching');
  await expect(algebra.getByLabel('Done')).toHaveCount(1);
  await expectAccessible(page);
  await button(page, 'Remove the date of Algebra 91261').click();
  await expect(region(page, 'Done earlier this week').getByLabel('Done')).toHaveCount(1);
});
