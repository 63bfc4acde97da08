import { mergingApi } from '#shared/account/merging-api.ts';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { membersApi } from '#shared/members/api.ts';
import { staffApi } from '#shared/staff/api.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { freePort } from '#tests/support/ports.ts';
import {
  button,
  demoClient,
  downloadFrom,
  field,
  fill,
  heading,
  link,
  member,
  region,
  teacherWithClass,
} from '#tests/support/steps.ts';

test('staff answer a message, find, suspend and merge a member, and read the metrics', async ({
  site,
  person,
}) => {
  const [kept, double] = [
    await member(site, 'NCEAStudent', 'Hēmi', 'Twice'),
    await member(site, 'NCEAStudent', 'Hemi', 'Double'),
  ];
  await kept.call(staffApi.contact, {
    email: kept.email,
    subject: 'I have two accounts',
    message: 'Can you join them?',
  });
  const staff = await demoClient(site, 'staff');
  const page = await person({ as: staff });
  await page.goto('/staff');
  const message = region(page, 'I have two accounts');
  await field(message, 'Reply').fill('Yes, now.');
  await expectAccessible(page);
  await button(message, 'Send reply').click();
  await expect(page.getByText('Reply sent')).toBeVisible();

  await link(page, 'Members').click();
  await field(page, 'Name, email or username').fill('hemi twice');
  await button(page, 'Search').click();
  await link(page, 'Hēmi Twice').click();
  await button(page, 'Suspend').click();
  await field(page, 'Reason').fill('Checking who holds it');
  await button(page.getByRole('dialog'), 'Suspend').click();
  await expect(page.getByText('This account is suspended')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Lift the suspension').click();
  await expect(button(page, 'Suspend')).toBeVisible();

  await link(page, 'Merge another into this').click();
  await page.getByRole('combobox').fill('double');
  await page.getByRole('option', { name: /Hemi Double/ }).click();
  await expect(button(page, 'Merge accounts')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Merge accounts').click();
  await button(page.getByRole('dialog'), 'Merge accounts').click();
  await expect(page.getByText('The accounts are merged')).toBeVisible();
  expect(await staff.call(mergingApi.candidates, { search: double.email })).toEqual([]);

  await page.goto('/staff/metrics');
  expect(await downloadFrom(button(page, 'Active learners as CSV'))).toContain('Week from,Learners');
  await expectAccessible(page);
});

test('a student brings in the account that a teacher made', async ({ site, person }) => {
  const { teacher, id } = await teacherWithClass(site);
  await teacher.call(classroomsApi.uploadClassList, {
    id,
    file: new File(['First name,Surname\nMere,Hall'], 'class.csv'),
  });
  const [, Username, Code] = /Username<\/dt><dd>(.*?)<\/dd><dt>Code<\/dt><dd>(.*?)<\/dd>/.exec(
    await teacher.page(`/classrooms/${id}/slips`),
  )!;
  const page = await person({ as: await member(site) });
  await page.goto('/account/data');
  await button(page, 'Use a slip').click();
  await fill(page, { Username, Code });
  await button(page, 'Bring it in').click();
  await expect(link(page, '12 Maths')).toBeVisible();
});

test('staff retry failed mail, and then reset the demo', async ({ site, person }) => {
  await site.restartWith({ SMTP_URL: `smtp://127.0.0.1:${await freePort()}` });
  const newcomer = await member(site);
  const staff = await demoClient(site, 'staff');
  await expect.poll(() => staff.call(staffApi.jobs)).not.toEqual([]);
  const page = await person({ as: staff });
  page.expectErrors(/401/);
  await page.goto('/staff/jobs');
  await expectAccessible(page);
  await button(page, 'Retry all').click();
  await expect(page.getByText(/Trying \d+ jobs? again/)).toBeVisible();

  await link(page, 'Support').click();
  await button(page, 'Reset the demo').click();
  await button(page.getByRole('dialog'), 'Reset the demo').click();
  await expect(heading(page, 'Sign in')).toBeVisible({ timeout: 90_000 });
  expect(await newcomer.statusOf(membersApi.details)).toBe(401);
  await button(page, 'Teacher').click();
  await link(page, '12 Maths').click();
  await expect(heading(page, 'Worth reteaching')).toBeVisible();
  // Ids carry on after a reset, and other journeys go to the demo's first ones.
  await site.startAfresh();
});
