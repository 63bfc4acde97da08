import { answerAllRight, check, shownQuestion } from '#tests/support/answering.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import {
  button,
  chooseList,
  field,
  fill,
  heading,
  link,
  password,
  register,
  signIn,
  signOut,
} from '#tests/support/steps.ts';

const classList = [
  'Year 12 Mathematics, Term 1',
  '',
  'ID,Surname,Preferred Name',
  '3011,Parata,Tāne',
  '3012,Lee,Sam',
  '3013,Lee,Sam',
].join('\r\n');

test('a teacher sets up a class, students learn, the teacher sees it, and a crash loses nothing', async ({
  person,
  site,
}) => {
  const [teacher, tane, ana] = [await person(), await person(), await person()];
  let [username, code, joinCode] = ['', '', ''];

  await test.step('a new teacher registers and makes a class', async () => {
    await teacher.goto('/');
    await link(teacher, 'Set up a class').click();
    await register(teacher, 'Kiri', 'Whitiora');
    await button(teacher, 'Create a class').click();
    await field(teacher, 'Class name').fill('12 Maths');
    await field(teacher, 'Subject').selectOption({ label: 'Level 2 Mathematics and Statistics' });
    await expectAccessible(teacher);
    await button(teacher, 'Create class').click();
    await expect(heading(teacher, 'No students yet')).toBeVisible();
  });

  await test.step('uploads a list and prints the slips', async () => {
    await chooseList(teacher, classList);
    await expect(teacher.getByText('New account')).toHaveCount(3);
    await expectAccessible(teacher);
    await button(teacher, 'Add 3 students').click();
    await link(teacher, 'Print slips').click();
    await expect(button(teacher, 'Print')).toBeVisible();
    await teacher.evaluate(() => (window.print = () => document.body.setAttribute('data-printed', '')));
    await button(teacher, 'Print').click();
    await expect(teacher.locator('body')).toHaveAttribute('data-printed');
    [, username, code] = await teacher
      .locator('.slips li', { hasText: 'Tāne' })
      .locator('dd')
      .allTextContents();
    await link(teacher, '12 Maths').click();
    await button(teacher, 'Add students').click();
    await button(teacher, 'Share the join code').click();
    joinCode = await teacher
      .getByRole('dialog')
      .getByText(/^\w{3}-\w{3}$/)
      .innerText();
  });

  await test.step('a student signs in from a slip', async () => {
    await tane.goto('/');
    await link(tane, 'Sign in with it').click();
    await fill(tane, { Username: username, Code: code });
    await button(tane, 'Next').click();
    await field(tane, 'New password').fill(password);
    await expectAccessible(tane);
    await button(tane, 'Save and sign in').click();
    await expect(heading(tane, 'Kia ora, Tāne')).toBeVisible();
  });

  await test.step('reads the notes and finishes the quiz', async () => {
    await link(tane, 'Start').click();
    await button(tane, 'Mark as read and continue').click();
    await expect(heading(tane, /^Worked example:/)).toBeVisible();
    await button(tane, 'Mark as read and continue').click();
    await (await shownQuestion(tane, site)).giveMistake();
    await check(tane);
    await expect(tane.getByText('You have one more try')).toBeVisible();
    await answerAllRight(tane, site, 5);
    await expect(heading(tane, 'You scored 80%')).toBeVisible();
    await expect(tane.getByRole('navigation', { name: 'Outline' })).toContainText(/Secure.*80%.*3\/\d+/);
    await expectAccessible(tane);
  });

  await test.step('signs out and in again', async () => {
    await signOut(tane);
    await signIn(tane, username);
    await expect(tane.getByText(/^3 of \d+ activities done/)).toBeVisible();
  });

  await test.step('another student joins by code', async () => {
    await ana.goto('/');
    await link(ana, 'Start practising').click();
    await register(ana, 'Ana', 'Fifita');
    await button(ana, 'Skip setup').click();
    await link(ana, 'Join a class').click();
    await field(ana, 'Join code').fill(joinCode.toLowerCase());
    await button(ana, 'Join class').click();
    await expect(ana.getByText('Waiting for your teacher')).toBeVisible();
    await button(teacher.getByRole('dialog'), 'Accept Ana Fifita').click();
    await expect(heading(teacher, 'Asking to join')).toHaveCount(0);
    await button(teacher, 'Close').click();
  });

  async function expectProgress() {
    await expect(teacher.getByRole('row', { name: /Tāne Parata/ })).toContainText('A––––––');
    await expect(teacher.getByRole('row', { name: /Ana Fifita/ })).toContainText('–––––––');
  }

  await test.step('the teacher sees the progress', async () => {
    await link(teacher, 'Insights').click();
    await expectProgress();
    await button(teacher, /Tāne Parata, Factorising/).click();
    await expect(teacher.getByText('Right on the second try.')).toHaveCount(1);
    await expectAccessible(teacher);
  });

  await test.step('it is all still there after kill -9', async () => {
    await site.crashAndRestart();
    await Promise.all([teacher.reload(), tane.reload(), ana.reload()]);
    await expectProgress();
    await expect(tane.getByText(/^3 of \d+ activities done/)).toBeVisible();
    await expect(ana.getByText('Joined')).toBeVisible();
  });
});
