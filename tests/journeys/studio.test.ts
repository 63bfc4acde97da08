import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { demoDatabase } from '#tests/support/demo-copy.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { removeScratch } from '#tests/support/scratch.ts';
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
import { classroomsApi } from '#shared/classrooms/api.ts';
import { membersApi } from '#shared/members/api.ts';
import { editingApi } from '#shared/studio/editing-api.ts';
import { treeApi } from '#shared/studio/tree-api.ts';
import { moodleBank, tinyPng } from '#tests/support/moodle-bank.ts';

const video = fs.readFileSync('server/library/91261/factorising-quadratics/two-numbers.mp4');
const upload = (page: Page, label, name, content: Buffer | string, mimeType = '') =>
  page.getByLabel(label).setInputFiles({ name, mimeType, buffer: Buffer.from(content) });

async function addActivity(page: Page, kind, title) {
  await button(page, /^Add an activity/).click();
  await field(page, 'Kind').selectOption(kind);
  await fill(page, { Title: title });
  await button(page, 'Start writing').click();
  await expect(heading(page, title)).toBeVisible();
}

async function backToOutline(page: Page) {
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await link(page, 'Back to the outline').click();
}

async function archiveFrom(page: Page) {
  await button(page, 'More').click();
  return downloadFrom(link(page, 'Download an archive'));
}

test('staff publish a standard, a student reports a mistake, the fix re-marks them, and an archive carries it to another site', async ({
  person,
  site,
}) => {
  test.slow();
  const staff = await person({ as: await demoClient(site, 'staff') });
  const student = await person({ as: await member(site), width: 390 });

  await test.step('a standard gets a skill, a video and a randomised question', async () => {
    await staff.goto('/');
    await link(staff, 'Studio').click();
    await button(staff, 'New standard').click();
    await fill(staff, { Number: '99001', 'Short name': 'Doubling', 'Full title': 'Double numbers' });
    await field(staff, 'Subject').selectOption('Level 1 Mathematics and Statistics');
    await expectAccessible(staff);
    await button(staff, 'Create standard').click();
    await button(staff, 'Add a skill').click();
    await fill(staff, { Title: 'Times two' });
    await button(staff, 'Add skill').click();

    await addActivity(staff, 'Quiz', 'Doubling practice');
    await field(staff, 'Type of question').selectOption('number');
    await staff.getByText('Random numbers').click();
    await button(staff, 'Add a variable').click();
    await fill(staff, { Question: 'Double <<a>>.', Answer: '<<3a>>', From: '3', To: '900' });
    await expect(region(staff, 'Preview')).toContainText('This question is ready to use.');
    await expectAccessible(staff);
    await backToOutline(staff);

    await addActivity(staff, 'Video', 'Why doubling works');
    staff.expectErrors(/ERR_FAILED/);
    await staff.route('**/studio/parts', (route) => route.abort(), { times: 1 });
    await upload(staff, 'Choose a video', 'lesson.mp4', video);
    await button(staff, 'Try again').click();
    await upload(
      staff,
      'Choose captions',
      'lesson.srt',
      '1\n00:00:01,000 --> 00:00:04,000\nKia ora koutou.\n',
    );
    await expect(staff.getByLabel('Replace the captions')).toBeAttached();
    await expect
      .poll(() => staff.locator('video').evaluate((player: HTMLVideoElement) => player.duration))
      .toBeGreaterThan(5);
    await expectAccessible(staff);
    await backToOutline(staff);

    await button(staff, 'Move up: Why doubling works').press('Enter');
    await expect(region(staff, 'Achieved')).toContainText(/Why doubling works.*Doubling practice/);
    await expectAccessible(staff);
    for (const action of ['Send for review', 'Publish the standard']) {
      await button(staff, action).click();
      await button(staff.getByRole('dialog'), action).click();
      await expect(staff.getByRole('dialog')).toBeHidden();
    }
  });

  await test.step('a student is marked wrong for a right answer, and reports it', async () => {
    await student.goto('/standards/99001');
    await link(student, /^Why doubling works/).click();
    await expect(student.getByText('Kia ora koutou.')).toBeAttached();
    await button(student, 'Mark as watched and continue').click();
    const number = Number(/\d+/.exec(await student.getByText(/^Double \d+/).innerText())![0]);
    await student.getByLabel(/^Your answer/).fill(String(2 * number));
    await button(student, 'Check').click();
    await expect(button(student, 'Check again')).toBeVisible();
    await link(student, 'Report a mistake').click();
    await expect(region(student, 'Sent with your report')).toContainText(`Double ${number}.`);
    await fill(student, { 'What looks wrong?': 'Doubling is times two.' });
    await expectAccessible(student);
    await button(student, 'Send the report').click();
    await expect(heading(student, 'Thank you')).toBeVisible();
  });

  await test.step('staff try the variant and fix the key, which re-marks the student', async () => {
    await link(staff, 'Studio').click();
    await link(staff, /^Fixes/).click();
    await expectAccessible(staff);
    await link(staff.getByRole('article', { name: /^Doubling practice/ }), 'Try this variant').click();
    await staff.getByLabel(/^Your answer/).fill('1');
    await button(staff, 'Try this answer').click();
    await expect(region(staff, 'Preview')).toContainText('Marked wrong');
    await expectAccessible(staff);
    await link(staff, 'Edit it').click();
    await expect(staff.getByText('This is live, and 1 student has used it.')).toBeVisible();
    await fill(staff, { Answer: '<<2a>>' });
    await button(staff, 'Publish').click();
    await expect(staff.getByRole('dialog').getByRole('insertion')).toHaveText('2a');
    await expectAccessible(staff);
    await button(staff, 'Check and publish').click();
    await expect(staff.getByText('Published, and thanked 1 person')).toBeVisible();
    await expect(async () => {
      await student.goto('/notifications');
      await link(student, /right after all/).click({ timeout: 1000 });
    }).toPass();
    await expect(student.getByRole('main')).toContainText('1 of 1 right on the first try');
  });

  await test.step('the archive restores it identically on a site that never had it', async () => {
    await backToOutline(staff);
    const archive = await archiveFrom(staff);
    await Promise.all([staff.close(), student.close()]);
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'fernpath-other-'));
    await site.restartWith(await demoDatabase(folder));
    const other = await person({ as: await demoClient(site, 'staff') });
    await other.goto('/studio');
    await link(other, 'Restore an archive').click();
    await upload(other, 'Choose an archive', '99001.zip', Buffer.from(archive, 'latin1'));
    await expect(region(other, 'What would change in Doubling 99001')).toContainText(
      'Times two: Why doubling works',
    );
    await expectAccessible(other);
    await button(other, 'Make 4 changes').click();
    await link(other, 'Open it').click();
    expect((await archiveFrom(other)) === archive).toBe(true);
    await other.close();
    await site.restartWith({});
    await removeScratch(folder);
  });
  await site.query("update standards set stage = 'draft' where number = '99001'");
  await site.crashAndRestart();
});

test('a teacher imports a Moodle bank and sets it as a task, which a student does', async ({
  person,
  site,
}) => {
  const [{ teacher, id, joinCode }, mere] = [await teacherWithClass(site), await member(site)];
  await mere.call(classroomsApi.join, { code: joinCode });
  await teacher.call(classroomsApi.acceptRequest, {
    id,
    studentId: (await mere.call(membersApi.details)).id,
  });
  const page = await person({ as: teacher });
  await page.goto('/');
  await link(page, 'Studio').click();
  await button(page, 'New topic').click();
  await fill(page, { Name: 'From Moodle' });
  await field(page, 'Subject').selectOption('Level 2 Mathematics and Statistics');
  await button(page, 'Create topic').click();
  await button(page, 'Import questions').click();
  await upload(page, 'Choose a file', 'bank.xml', moodleBank);
  await expect(page.getByRole('dialog')).toContainText(/Left out \(1\).*Label the cell/);
  await expect(page.getByAltText('A square with sides of 3 cm')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Import 4 questions').click();

  await button(page, 'More').click();
  await button(page, 'Export questions').click();
  await expect(page.getByRole('dialog')).toContainText('will hold 4 published questions');
  expect(await downloadFrom(button(page, 'Download'))).toContain('chlorophyll');
  await link(page, 'Teach or set it').click();
  await button(page, /^Set.*Science/).click();
  await button(page, 'Set work').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  const student = await person({ as: mere });
  await student.goto('/');
  await link(student, /^Science/).click();
  await link(student.getByRole('main'), /^Start/).click();
  await student.getByLabel(/^Your answer/).fill('12.5');
  await button(student, 'Check').click();
  await expect(button(student, 'Next question')).toBeVisible();
});

test('notes get maths, a table and a picture; two editors lose nothing; and a draft is previewed and restored', async ({
  person,
  site,
}) => {
  const teacher = await member(site, 'Teacher');
  const [{ id: subjectId }] = await site.query('select id from subjects order by id limit 1');
  const { id } = await teacher.call(treeApi.addTopic, { name: 'Mine', subjectId });
  const page = await person({ as: teacher });
  const dialog = page.getByRole('dialog');
  await page.goto(`/studio/standards/${id}`);
  await button(page, 'Copy a skill').click();
  await field(page, 'From').selectOption('Algebra 91261');
  await field(page, 'Skill').selectOption('Indices');
  await button(dialog, 'Copy').click();
  await addActivity(page, 'Notes', 'Our notes');
  const activityId = Number(page.url().split('/').at(-1));
  const saved = async () => (await teacher.call(editingApi.draft, { id: activityId })).document;

  await test.step('the rich editor writes the library’s Markdown', async () => {
    await page.getByRole('textbox', { name: 'Notes' }).pressSequentially('It costs $5 * $y$ ');
    await button(page, 'Maths').click();
    await field(dialog, 'Maths').fill('x^2');
    await button(dialog, 'Add maths').click();
    await button(page, 'Picture').click();
    await upload(page, 'Choose a picture', 'square.png', Buffer.from(tinyPng, 'base64'), 'image/png');
    await expect(page.getByAltText('The chosen file')).toBeVisible();
    await button(dialog, 'Add picture').click();
    await expect(dialog).toContainText('Describe the picture');
    await fill(dialog, { Description: 'A green square' });
    await button(dialog, 'Add picture').click();
    await button(page, 'Table').click();
    for (const key of ['x', 'Tab', 'y']) await page.keyboard.press(key);
    await expectAccessible(page);
    await expect
      .poll(async () => (await saved()).text)
      .toMatch(
        /^It costs \\\$5 \\\* \$y\$ \$x\^2\$!\[A green square\]\(\w+\.png\)\n\n\| x \| y \|\n\| --- \| --- \|/,
      );
    await button(page, 'Publish').click();
    await button(page, 'Check and publish').click();
    await expect(button(page, 'Publish')).toBeDisabled();
  });

  await test.step('a change from elsewhere is combined with this one', async () => {
    const { document, version } = await teacher.call(editingApi.draft, { id: activityId });
    await teacher.call(editingApi.save, {
      id: activityId,
      version,
      document: { ...document, text: `${document.text}\n\nFrom the other tab.` },
    });
    page.expectErrors(/409/);
    await fill(page, { Title: 'Our better notes' });
    await button(page, 'Combine our changes').click();
    await expect(page.getByRole('textbox', { name: 'Notes' })).toContainText('From the other tab.');
    await expect
      .poll(saved)
      .toMatchObject({ title: 'Our better notes', text: expect.stringContaining('other tab') });
    await button(page, 'History').click();
    await expectAccessible(page);
    await button(page, 'Discard the draft').click();
    await expect(heading(page, 'Our notes')).toBeVisible();
  });

  await test.step('a copied quiz is played as a student would, and nothing is recorded', async () => {
    await backToOutline(page);
    await field(page, 'Search the activities').fill('practice');
    await link(page, /^Practice:/).click();
    await button(page, 'Preview').click();
    await button(page, 'Show a hint').click();
    await button(page, 'I don’t know').click();
    await expect(heading(page, 'Worked solution')).toBeVisible();
    await expectAccessible(page);
    const { id: memberId } = await teacher.call(membersApi.details);
    expect(await site.query('select from runs where member_id = $1', [memberId])).toEqual([]);
  });
});
