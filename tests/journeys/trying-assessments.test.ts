import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { button, field, heading, link, member, teacherWithAlgebra } from '#tests/support/steps.ts';

test('a student checks their device and rehearses', async ({ site, person }) => {
  const { id, admit } = await teacherWithAlgebra(site);
  const page = await person({ as: await admit(await member(site)) });
  await page.goto(`/classes/${id}`);
  await link(page, 'Rehearse').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Keeps answers' })).toContainText('Ready');
  await button(page, 'Start the rehearsal').click();
  await page.getByRole('radio').first().check();
  await button(page, 'Flag for later').click();
  await button(page, 'Next question').click();
  await expect(button(page, 'Question 1, answered, flagged')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Calculator').click();
  await expect(heading(page, 'Calculator')).toBeVisible();
  // A trial click fails if the calculator covers it.
  await page.getByRole('timer').click({ trial: true });
  await button(page, 'Review and hand in').click();
  await expect(page.getByText('3 questions have no answer.')).toBeVisible();
  await button(page, 'Hand in').click();
  await expect(heading(page, 'That is all there is to it')).toBeVisible();
});

test('a visitor sits the sample, and then marks it', async ({ person }) => {
  const page = await person();
  await page.goto('/');
  await link(page, 'Try an assessment').click();
  await button(page, /^Question 3,/).click();
  await page.getByRole('textbox', { name: 'Your answer' }).fill('Their difference is 8n.');
  await button(page, 'Review').click();
  await button(page, 'Hand in').click();
  await expect(page.getByText('0 so far')).toBeVisible();
  await expect(page.getByText('Their difference is 8n.')).toBeVisible();
  await field(page, 'Mark for question 3').fill('2');
  await expect(page.getByText(/^Total: 2 /)).toBeVisible();
  await expectAccessible(page);
});

test('on a phone, marking offers its link for a laptop', async ({ person }) => {
  const page = await person({ width: 390 });
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/sign-in');
  await button(page, 'Teacher').click();
  await expect(button(page, /Account menu/)).toBeVisible();
  await page.goto('/assessments');
  await link(page, 'Algebra test 2').click();
  const notice = page.getByText('This screen needs a larger display.');
  await expect(notice).toBeVisible();
  await button(page, /^Copy/).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  await page.setViewportSize({ width: 1366, height: 768 });
  await expect(notice).toBeHidden();
});
