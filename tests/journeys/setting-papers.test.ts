import fs from 'node:fs';
import { papersApi } from '#shared/assessments/papers-api.ts';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { day, toLocalTime } from '#shared/kit/dates.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { button, field, fill, heading, link, member, teacherWithAlgebra } from '#tests/support/steps.ts';

test('a teacher makes a paper, previews it, and schedules it as a common test', async ({ site, person }) => {
  const { teacher, admit } = await teacherWithAlgebra(site);
  await admit(await member(site));
  await teacher.call(classroomsApi.create, { classroomName: '12 Calculus' });
  const page = await person({ as: teacher });
  const dialog = page.getByRole('dialog');

  await test.step('generate it, and add to it', async () => {
    await page.goto('/');
    await link(page, 'Assessments').click();
    await button(page, 'Make a paper').click();
    await fill(dialog, { Title: 'Algebra test', Achieved: '2', Merit: '1', Excellence: '0' });
    await expectAccessible(page);
    await button(dialog, 'Make paper').click();
    await expect(heading(page, /^Question \d/)).toHaveCount(3);
    await expect(page.locator('.badge', { hasText: /^(Achieved|Merit|Excellence)$/ })).toHaveText([
      'Achieved',
      'Achieved',
      'Merit',
    ]);

    await button(page, 'Pick from the library').click();
    await button(dialog.getByRole('listitem').filter({ hasText: 'Fixed practice question' }), 'Add').click();
    await expectAccessible(page);
    await button(dialog, 'Done (4 questions)').click();
    await expect(page.getByText(/question is a fixed practice question/)).toBeVisible();

    await button(page, 'Write my own').click();
    await fill(dialog, { Question: 'What is $6 \\times 7$?', Answer: '42' });
    await expect(dialog).toContainText('This question is ready to use.');
    await expectAccessible(page);
    await button(dialog, 'Save question').click();
    await button(page, 'Move question 5 up').click();
    await button(page, 'Edit question 4').click();
    await fill(dialog, { Question: 'What is six sevens?' });
    await button(dialog, 'Save question').click();
    await expect(dialog).toBeHidden();
  });

  await test.step('choose how it is marked', async () => {
    await field(page, 'Marked by').selectOption('grade-scores');
    await fill(page, { Achieved: '5', Merit: '11', Excellence: '17', Instructions: 'Show your working.' });
    await expectAccessible(page);
    await button(page, 'Preview and print').click();
    await expect(link(page, 'Schedule a sitting')).toBeVisible();
    const [{ id }] = await teacher.call(papersApi.list);
    expect((await teacher.call(papersApi.paper, { id })).content).toMatchObject({
      marking: 'grade-scores',
      cutScores: [5, 11, 17],
    });
  });

  await test.step('preview and print it', async () => {
    const questions = page.locator('.card .prose');
    await expect(page.getByText('What is six sevens?')).toBeVisible();
    await expectAccessible(page);
    const firstNumbers = await questions.allInnerTexts();
    await button(page, 'New numbers').click();
    await expect.poll(() => questions.allInnerTexts()).not.toEqual(firstNumbers);
    await field(page, 'Show the marking schedule').check();
    await expect(page.locator('.card', { hasText: 'six sevens' })).toContainText('42');
    await expectAccessible(page);
    const [pdf] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'PDF with the schedule').click(),
    ]);
    expect(fs.readFileSync(await pdf.path(), 'latin1')).toMatch(/^%PDF/);
  });

  await test.step('schedule it for two classes', async () => {
    await link(page, 'Schedule a sitting').click();
    for (const label of ['12 Maths', '12 Calculus', /^Ask for a start code/])
      await page.getByRole('checkbox', { name: label }).check();
    await fill(page, { 'Minutes allowed': '60' });
    await expectAccessible(page);
    await button(page, 'Schedule').click();
    const sitting = (name) => link(page.getByRole('listitem').filter({ hasText: name }), 'Algebra test');
    await expect(sitting('12 Maths')).toBeVisible();
    await expectAccessible(page);

    await sitting('12 Calculus').click();
    await expect(heading(page, 'Start code')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Cancel sitting').click();
    await button(dialog, 'Cancel sitting').click();
    await expect(heading(page, 'Sittings')).toBeVisible();
    await expect(sitting('12 Calculus')).toBeHidden();

    await sitting('12 Maths').click();
    await button(page, 'Change the times').click();
    const inDays = (days) => toLocalTime(new Date(Date.now() + days * day));
    await fill(dialog, { Opens: inDays(2), Closes: inDays(3) });
    await button(dialog, 'Save').click();
    await expect(page.getByText('Times changed')).toBeVisible();
  });

  await test.step('give a student standing extra time', async () => {
    await link(page, '12 Maths').click();
    await expect(page.getByText('Scheduled', { exact: true })).toBeVisible();
    await button(page, 'Give extra time').click();
    await field(dialog, 'Mere Hall').check();
    await button(dialog, 'Save').click();
    await expect(page.getByText('10 minutes an hour')).toBeVisible();
    await expectAccessible(page);
    await link(page, 'Algebra test').click();
    await expect(page.getByRole('row', { name: /Mere Hall/ })).toContainText('+10 min');
  });
});
