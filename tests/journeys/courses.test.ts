import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { button, demoClient, fill, heading, link, member } from '#tests/support/steps.ts';

test('a student takes a university course a topic at a time, and sits its practice paper', async ({
  person,
  site,
}) => {
  const page = await person({ as: await member(site) });
  await page.goto('/subjects');
  await link(page, /^Introductory statistics/).click();
  const topics = page.getByRole('navigation', { name: 'Topics' });
  await link(topics, /^Topic 2/).click();
  await expect(page.locator('#study-design')).toBeVisible();
  await expect(page.locator('#describing-data')).toBeHidden();
  await expectAccessible(page);

  await link(page, 'Practice paper').click();
  const onward = button(page, /^(Next question|See my result)$/);
  for (let isLast = false; !isLast;) {
    await button(page, 'I don’t know').click();
    isLast = (await onward.innerText()) === 'See my result';
    await onward.click();
  }
  await expect(heading(page, 'Not yet Step 1')).toBeVisible();
  await expect(heading(page, 'Marking schedule')).toBeVisible();
  await expectAccessible(page);
});

test("staff record a teacher's review, which the standard's page then shows", async ({ person, site }) => {
  const page = await person({ as: await demoClient(site, 'staff') });
  await page.goto('/studio');
  await link(page, 'Mechanics 91171').click();
  await button(page, 'More').click();
  await button(page, 'Record a teacher’s review').click();
  await fill(page, { 'Reviewed by': 'A demo teacher' });
  await button(page, 'Save').click();
  await button(page, 'More').click();
  await link(page, 'See it as a student').click();
  await expect(page.getByRole('main')).toContainText('were reviewed by A demo teacher on');
});
