import fs from 'node:fs';
import { dataApi } from '#shared/account/data-api.ts';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { button, field, heading, link, member, password, teacherWithClass } from '#tests/support/steps.ts';

test('a student downloads their data, asks to delete their account, and changes their mind', async ({
  site,
  person,
}) => {
  const student = await member(site);
  const page = await person({ as: student });
  await page.goto('/account/data');
  await expectAccessible(page);
  const saving = page.waitForEvent('download');
  await button(page, 'Download my data').click();
  const file = await saving;
  expect(file.suggestedFilename()).toBe('fernpath-my-data.json');
  expect(JSON.parse(fs.readFileSync(await file.path(), 'utf8')).memberEmails[0].email).toBe(student.email);

  page.expectErrors(/422/);
  await button(page, 'Delete my account').click();
  await field(page, 'Your password').fill('not it');
  await button(page, 'Delete in 14 days').click();
  await expect(field(page, 'Your password')).toHaveAccessibleDescription('That is not your password.');
  await expectAccessible(page);
  await field(page, 'Your password').fill(password);
  await button(page, 'Delete in 14 days').click();
  await expect(page.getByText(/Your account will be deleted on \d/)).toBeVisible();

  await page.goto(`/outbox?to=${student.email}`);
  await link(page, /\/account\/data/).click();
  await button(page, 'Keep my account').click();
  await expect(button(page, 'Delete my account')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Delete my account')).toBeVisible();
});

test('a teacher is told which class their deletion waits for', async ({ site, person }) => {
  const { teacher, id } = await teacherWithClass(site);
  await teacher.call(classroomsApi.uploadClassList, {
    id,
    file: new File(['First name,Surname\nAna,Fifita'], 'class.csv'),
  });
  await teacher.call(dataApi.requestDeletion, { confirmation: password });
  const page = await person({ as: teacher, width: 390 });
  await page.goto('/account/data');
  await expect(page.getByText(/will be deleted no sooner than/)).toBeVisible();
  await expect(page.getByText(/only owner of 12 Maths, which has 1 student/)).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Hand it over or remove it').click();
  await expect(heading(page, 'Teachers')).toBeVisible();
});
