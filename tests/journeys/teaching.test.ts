import { classroomsApi } from '#shared/classrooms/api.ts';
import { tasksApi } from '#shared/classrooms/tasks-api.ts';
import { demoAccounts, demoPassword } from '#shared/members/demo.ts';
import { answerAllRight } from '#tests/support/answering.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import {
  button,
  field,
  fill,
  heading,
  link,
  member,
  signIn,
  teacherWithAlgebra,
} from '#tests/support/steps.ts';

test('a class of 30 has work set within 8 clicks of the sign-in page', async ({ person, site }) => {
  const teacher = await member(site, 'Teacher');
  const page = await person();
  let clicks = 0;
  await page.exposeFunction('countClick', () => clicks++);
  await page.addInitScript(() => addEventListener('pointerdown', () => void window['countClick'](), true));
  const roll = Array.from({ length: 30 }, (_, index) => `Sam,Lee,${index + 1}`);

  await page.goto('/sign-in');
  await signIn(page, teacher.email);
  await button(page, 'Create a class').click();
  await button(page, 'Year 12 Maths').click();
  await button(page, 'Create class').click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByLabel('Choose a file').click(),
  ]);
  await chooser.setFiles({
    name: 'roll.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(['First name,Surname,ID', ...roll].join('\n')),
  });
  await button(page, 'Add 30 students').click();
  await button(page.getByRole('dialog'), 'Set work').click();
  await expect(page.getByLabel('Factorising quadratics', { exact: true })).toBeChecked();
  await expectAccessible(page);
  await button(page.getByRole('dialog', { name: 'Set work' }), 'Set work').click();

  await expect(page.getByText('Work set for 30 students')).toBeVisible();
  expect(clicks).toBe(8);
  const [{ Id: id }] = (await teacher.call(classroomsApi.dashboardInfo)).classrooms;
  expect(await teacher.call(tasksApi.list, { id })).toMatchObject([{ assigned: 30, stage: 'open' }]);
});

test('a teacher finds a misconception, reads the answers behind it, and sets practice for those students', async ({
  person,
}) => {
  const page = await person();
  await page.goto('/sign-in');
  await signIn(page, demoAccounts.teacher.login, demoPassword);
  await link(page, '12 Maths').click();
  const advice = page.getByRole('region', { name: 'Worth reteaching' }).getByRole('listitem').first();
  await expect(advice).toContainText(/Using the discriminant.*made this slip: Gets the sign of 4ac wrong/);

  await link(page, 'Yusuf Ali').focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(
    page
      .getByRole('dialog', { name: 'Ruby Anderson: Factorising quadratics' })
      .getByText('Their answer')
      .first(),
  ).toBeVisible();
  await expectAccessible(page);
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();

  const count = /these (\d+)/.exec(await button(advice, /Set practice/).innerText())![1];
  await button(advice, /Set practice/).click();
  await link(advice, 'See the task').click();
  await expect(heading(page, 'Practice: Using the discriminant')).toBeVisible();
  await expect(page.getByRole('rowheader')).toHaveCount(Number(count));

  await link(page, 'Insights').click();
  await button(page, 'Over time').click();
  await page.getByText('Show the numbers').click();
  await expectAccessible(page);
  await button(page, 'Print or export').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Working grades (Excel)').click(),
  ]);
  expect(download.suggestedFilename()).toBe('12 Maths working grades (estimates).xlsx');
  await button(page, 'Print or export').click();
  await link(page, 'A report for each student').click();
  await expect(page.getByRole('article')).toHaveCount(28);
});

test('a student is told of a task, gets more time, does it from their home page, and the teacher sees it done', async ({
  person,
  site,
}) => {
  const { teacher, id, url, admit } = await teacherWithAlgebra(site);
  const student = await person({ as: await admit(await member(site)), width: 390 });
  const page = await person({ as: teacher });
  await page.goto(url);
  await button(page, 'Set work').click();
  await page.getByLabel('The same for everyone').check();
  await button(page, 'Parts of Factorising quadratics').click();
  await button(page, /Parts of Achieved/).click();
  await page.getByLabel(/^Worked example/).check();
  await page.getByLabel(/^Practice:/).check();
  await field(page, 'For').selectOption('Chosen students');
  await page.getByRole('dialog').getByLabel('Mere Hall').check();
  await page.getByText('Start time, title and note').click();
  await fill(page, {
    Title: 'Homework',
    'Note to students': 'Show <your> working.',
    Due: '2099-04-01T18:00',
  });
  await expectAccessible(page);
  await button(page.getByRole('dialog'), 'Set work').click();
  await link(page, 'Tasks').click();
  await button(page, 'Homework').click();
  await button(page, 'Move on a week').click();
  await expect(page.getByText(/Now due Wed 8 Apr 2099, 6:00/)).toBeVisible();
  await button(page, 'Extend for Mere Hall').click();
  await button(page, 'Save extension').click();
  await expect(button(page, /Fri 10 Apr.* for Mere Hall/)).toBeVisible();
  await expectAccessible(page);

  await student.goto('/');
  await link(student, 'Notifications, 2 unread').click();
  await expect(link(student, 'More time: Homework')).toBeVisible();
  await expect(link(student, 'Notifications')).toBeVisible();
  await expectAccessible(student);
  await link(student, 'Fernpath').click();
  await link(student, 'Homework').click();
  await expect(student.getByText('Show <your> working.')).toBeVisible();
  await expectAccessible(student);
  await link(student, 'Start').click();
  await button(student, 'Mark as read and continue').click();
  await answerAllRight(student, site, 5);
  await link(student, 'Back to the task').click();
  await expect(heading(student, 'You have finished this task')).toBeVisible();

  await student.goto(`/classes/${id}`);
  await button(student, 'Done (1)').click();
  await expect(student.getByText('finished with 100%')).toBeVisible();
  await button(student, 'Get my calendar link').click();
  expect(await site.client().page(await field(student, 'Calendar link').inputValue())).toContain(
    'Due: Homework',
  );
  await expectAccessible(student);

  await page.reload();
  await expect(page.getByRole('row', { name: /Mere Hall/ })).toContainText(/Free time.*Done.*2 of 2.*100%/);
  await button(page, 'Delete').click();
  await button(page, 'Delete task').click();
  await expect(heading(page, 'No tasks yet')).toBeVisible();
});

test('a teacher presents a question step by step, sets a skill, and adds the standard to another class', async ({
  person,
  site,
}) => {
  const { teacher, url } = await teacherWithAlgebra(site);
  const other = await teacher.call(classroomsApi.create, { classroomName: '12 Stats' });
  const page = await person({ as: teacher });
  await page.goto(`${url}?tab=standards`);
  await link(page, 'Algebra 91261').click();
  await button(page, 'Present Practice: counting roots').click();
  const slide = page.getByRole('region', { name: 'Slide' });
  await expect(slide).toContainText('Complete the sentences');
  await expect(slide).not.toContainText('Here');
  await button(page, 'Reveal').click();
  await expect(slide).toContainText('Here');
  await expect(slide).not.toContainText('so the equation has');
  for (let count = 0; count < 5; count++) await page.keyboard.press('ArrowRight');
  await expect(slide).toContainText('so the equation has');
  await expectAccessible(page);
  await button(page, 'Next').click();
  await expect(page.getByText('Question 2 of')).toBeVisible();
  await button(page, 'Close').click();

  await button(page, 'Set as a task: Indices').click();
  await button(page, 'Set work').click();
  await expect(page.getByText('Work set for')).toBeVisible();
  await button(page, 'Add to classes').click();
  await page.getByLabel(/12 Stats.*Does not have it yet/).check();
  await button(page, 'Add standard').click();
  await expect(page.getByText('Added to 1 class')).toBeVisible();
  expect((await teacher.call(classroomsApi.classroom, { id: other.Id })).standardsInfo).toHaveLength(1);
});
