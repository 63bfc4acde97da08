import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { button, field, heading, link, member, register, teacherWithClass } from '#tests/support/steps.ts';

const tick = (page, name) => page.getByRole('checkbox', { name }).check();
const choose = (page, name) => page.getByRole('radio', { name }).check();

async function reach(page, title) {
  await expect(heading(page, title)).toBeVisible();
  await expectAccessible(page);
}

test('a new student sets up, stops half-way, resumes, and lands in a first lesson', async ({
  person,
  site,
}) => {
  const { joinCode } = await teacherWithClass(site);
  const page = await person();
  page.expectErrors(/status of 404/);
  await page.goto('/register');
  await register(page, 'Ana', 'Fifita');
  await choose(page, 'Year 12');
  await reach(page, 'What are you studying?');
  await button(page, 'Continue').click();
  await expect(heading(page, 'Choose your subjects')).toBeVisible();

  await link(page, 'Home').click();
  await link(page, 'Finish setting up').click();
  await expect(page.getByRole('radio', { name: 'Level 2' })).toBeChecked();
  await tick(page, 'Mathematics and Statistics');
  await choose(page, 'Level 3');
  await tick(page, 'Physics');
  await reach(page, 'Choose your subjects');
  await button(page, 'Continue').click();
  await tick(page, 'Demo University');
  await tick(page, 'Introductory Statistics');
  await reach(page, 'Any university courses?');
  await button(page, 'Continue').click();

  await field(page, 'Join code').fill('WRONG0');
  await button(page, 'Join class').click();
  await expect(page.getByRole('alert')).toContainText('No class has that code');
  await reach(page, 'Do you have a class code?');
  await field(page, 'Join code').fill(joinCode);
  await button(page, 'Join class').click();
  await expect(page.getByText('We have asked Kiri Whitiora')).toBeVisible();
  await button(page, 'Start learning').click();
  await expect(page).toHaveURL(/\/activities\/\d+$/);

  await page.goto('/dashboard');
  await reach(page, 'Level 3 Physics');
  await expect(heading(page, 'DEMO 101 Introductory Statistics')).toBeVisible();
  await expect(link(page, 'Finish setting up')).toBeHidden();
});

test('on a phone, steps are skipped, and a subject with no lessons is owned up to', async ({
  person,
  site,
}) => {
  const page = await person({ as: await member(site), width: 390 });
  await page.goto('/onboarding?step=role');
  for (const title of ['How will you use Fernpath?', 'What are you studying?']) {
    await reach(page, title);
    await button(page, 'Skip this step').click();
  }
  await tick(page, 'Commerce');
  await reach(page, 'Choose your subjects');
  await button(page, 'Continue').click();
  for (const title of ['Any university courses?', 'Do you have a class code?']) {
    await reach(page, title);
    await button(page, 'Skip this step').click();
  }
  await reach(page, 'You are set up');
  await expect(page.getByText('There are no lessons for Level 1 Commerce')).toBeVisible();
  await link(page, 'Start').click();
  await expect(page).toHaveURL(/\/activities\/\d+$/);
});

test('a teacher leaves after the role step', async ({ person, site }) => {
  const page = await person({ as: await member(site) });
  await page.goto('/onboarding?step=role');
  await choose(page, 'Teacher');
  await button(page, 'Continue').click();
  await expect(button(page, 'Create a class')).toBeVisible();
});

test('a student adds and removes subjects and courses, and can undo', async ({ person, site }) => {
  const page = await person({ as: await member(site) });
  page.expectErrors(/ERR_FAILED/);
  await page.goto('/dashboard');
  await link(page, 'Add or remove subjects').click();
  await button(page, 'Add subjects').click();
  await tick(page, 'Numeracy');
  await choose(page, 'Level 2');
  await tick(page, 'Biology');
  await reach(page, 'Add subjects');
  await button(page, 'Add').click();

  await button(page, 'Choose universities').click();
  await tick(page, 'Demo University');
  await tick(page, 'Otago');
  await button(page, 'Save').click();
  await button(page, /^Add courses at Demo/).click();
  await tick(page, 'Academic Writing');
  await button(page, 'Add').click();
  await expect(page.getByText('Enrolled in 1 of 3 courses')).toBeVisible();

  await button(page, 'Remove Level 2 Biology').click();
  await expect(link(page, 'Biology')).toBeHidden();
  await reach(page, 'Your subjects');
  await button(page, 'Undo').click();
  await button(page, 'Remove DEMO 103 Academic Writing').click();
  await expect(page.getByText('Enrolled in 0 of 3 courses')).toBeVisible();

  await page.route('**/api/dashboard/**', (route) => route.abort());
  await button(page, 'Remove Level 2 Biology').click();
  await expect(page.getByText('Something bad happened.')).toBeVisible();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByText('Something bad happened while getting student dashboard info')).toHaveCount(2);
  await page.unrouteAll();

  await page.reload();
  await expect(page.getByText('Enrolled in 0 of 3 courses')).toBeVisible();
  await link(page, 'Biology').click();
  await reach(page, 'Level 2 Biology');
});
