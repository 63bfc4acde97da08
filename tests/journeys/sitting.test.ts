import fs from 'node:fs';
import type { Page } from '@playwright/test';
import { papersApi } from '#shared/assessments/papers-api.ts';
import { sittingsApi } from '#shared/assessments/sittings-api.ts';
import { sitUrl } from '#shared/assessments/urls.ts';
import { hour, minute, toLocalTime } from '#shared/kit/dates.ts';
import { blankDraft } from '#shared/questions/draft.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { button, field, fill, heading, link, member, teacherWithAlgebra } from '#tests/support/steps.ts';
import { picture } from '#tests/support/uploads.ts';

const lostConnection = /503|ERR_INTERNET_DISCONNECTED|ERR_CONNECTION|ERR_EMPTY_RESPONSE|ERR_FAILED|WebSocket/;

/** The second key is wrong, for the teacher to fix. */
const questions = [
  { ...blankDraft('number'), stem: 'Solve $2x + 1 = 15$.', key: { answer: '7' } },
  { ...blankDraft('number'), stem: 'What is $6 \\times 7$?', key: { answer: '41' } },
  {
    ...blankDraft('written'),
    stem: 'Explain why the sum of two odd numbers is even.',
    key: { guide: [{ grade: 'Achieved', criteria: 'Gives a reason that holds for any two.' }] },
  },
];

async function scheduledTest(site, arrangements = {}) {
  const { teacher, id: classroomId, admit } = await teacherWithAlgebra(site);
  const paper = await teacher.call(papersApi.create, { title: 'Algebra test' });
  const items: object[] = [];
  for (const question of questions) {
    const { revisionId } = await teacher.call(papersApi.saveQuestion, { question });
    items.push({ revisionId, points: 2, subSkillId: null, allowsFiles: question.type === 'written' });
  }
  await teacher.call(papersApi.save, {
    ...paper,
    content: { ...paper.content, items, instructions: 'Answer every question.' },
  });
  const { sittingIds } = await teacher.call(sittingsApi.schedule, {
    id: paper.id,
    classroomIds: [classroomId],
    closesAt: toLocalTime(new Date(Date.now() + 2 * hour)),
    minutes: 30,
    ...arrangements,
  });
  const [id] = sittingIds;
  return {
    id,
    teacher,
    enrol: async (firstName, surname) => admit(await member(site, 'NCEAStudent', firstName, surname)),
    storedAnswers: async (firstName) => {
      const rows = await site.query(
        `select answer, late_answer from answers join responses on responses.id = response_id
         where sitting_id = $1 and first_name = $2 order by position`,
        [id, firstName],
      );
      return rows.map(
        ({ answer, late_answer: late }) => wordsIn(answer) + (late ? `late: ${wordsIn(late)}` : ''),
      );
    },
  };
}

const wordsIn = (answer) => /"text":"(.*?)"/.exec(JSON.stringify(answer))?.[1] ?? '';
const answerBox = (page: Page) => page.getByRole('textbox', { name: /^Your answer/ });
const words = (page: Page, text) => page.getByText(text, { exact: typeof text === 'string' });

async function answer(page: Page, number, text) {
  await button(page, new RegExp(`^Question ${number},`)).click();
  await answerBox(page).fill(text);
}

async function holdBack(page: Page, pattern) {
  let letThrough;
  const allowed = new Promise((resolve) => (letThrough = resolve));
  await page.route(pattern, (route) => allowed.then(() => route.continue()));
  return letThrough;
}

async function handIn(page: Page) {
  await button(page, 'Review and hand in').click();
  await button(page, 'Hand in').click();
  await expect(heading(page, 'Handed in')).toBeVisible();
}

test('a class sits a paper through every mishap, and gets it back marked', async ({ site, person }) => {
  test.slow();
  const { id, teacher, enrol, storedAnswers } = await scheduledTest(site, {
    hasStartCode: true,
    security: { asksFullScreen: true, logsEvents: true, snapshots: 'none' },
  });
  const mere = await person({ as: await enrol('Mere', 'Hall') });
  const tama = await person({ as: await enrol('Tama', 'Rewi') });
  const isla = await person({ as: await enrol('Isla', 'Reid'), width: 390 });
  const kiri = await person({ as: teacher });
  const row = (name) => kiri.getByRole('row', { name: new RegExp(name) });
  const dialog = kiri.getByRole('dialog');
  kiri.expectErrors(lostConnection);
  kiri.expectErrors(/409/);

  await test.step('everyone starts from their home page', async () => {
    await kiri.goto('/');
    await link(kiri, 'Assessments').click();
    await link(kiri, 'Algebra test').click();
    const { startCode } = await teacher.call(sittingsApi.live, { id });
    await expect(words(kiri, startCode)).toBeVisible();
    for (const student of [mere, tama, isla]) {
      await student.goto('/');
      await link(student, 'Algebra test').click();
      await expect(heading(student, 'What is recorded while you sit this')).toBeVisible();
      if (student === mere) await expectAccessible(student);
      await fill(student, { 'Start code': startCode });
      await button(student, 'Start').click();
      await expect(heading(student, /^Question 1 of 3/)).toBeVisible();
    }
    await expect(words(kiri, '3 working')).toBeVisible();
  });

  await test.step('Mere answers offline, reloads, and touches nothing', async () => {
    await mere.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await mere.context().setOffline(true);
    await answer(mere, 1, '7');
    await expect(words(mere, 'Kept on this device')).toBeVisible();
    await expectAccessible(mere);
    await mere.reload();
    await expect(row('Mere')).toContainText('Offline');
    await expectAccessible(kiri);
    await mere.context().setOffline(false);
    await expect(answerBox(mere)).toHaveValue('7');
    expect(await storedAnswers('Mere')).toEqual(['7', '', '']);
    await expect(row('Mere')).toContainText(/Working.*1 of 3/);
  });

  await test.step('Tama’s older tab is told that it is stale', async () => {
    await answer(tama, 1, '5');
    await expect.poll(() => storedAnswers('Tama')).toEqual(['5', '', '']);
    // Left alone, the older tab would catch up at its next look at the clock.
    const letThrough = await holdBack(tama, '**/clock');
    const newer = await tama.context().newPage();
    await newer.goto(sitUrl(id));
    await answer(newer, 1, '7');
    await expect.poll(() => storedAnswers('Tama')).toEqual(['7', '', '']);
    await answerBox(tama).fill('');
    await expect(words(tama, /changed in another tab/)).toBeVisible();
    expect(await storedAnswers('Tama')).toEqual(['7', '', '']);
    await expectAccessible(tama);
    letThrough();
    await newer.close();
    await button(tama, 'Use the saved answer').click();
    await expect(answerBox(tama)).toHaveValue('7');
  });

  await test.step('the teacher adds time, sends a message and pauses', async () => {
    await button(kiri, 'Add time for Isla Reid').click();
    await fill(dialog, { Minutes: '20' });
    await button(dialog, 'Add time').click();
    await expect(isla.getByRole('timer')).toHaveText(/^4\d:\d\d left/);
    await expect(mere.getByRole('timer')).toHaveText(/^2\d:\d\d left/);
    await fill(kiri, { 'Message to the room': 'Question 3 needs a reason.' });
    await button(kiri, 'Send message').click();
    await expect(words(isla, /Question 3 needs a reason/)).toBeVisible();
    await button(kiri, 'Pause').click();
    await expect(heading(isla, 'Your teacher has paused the assessment')).toBeVisible();
    await expect(answerBox(isla)).toBeHidden();
    await button(kiri, 'Resume').click();
    await answer(isla, 1, '8');
    await button(isla, 'Flag for later').click();
    await expectAccessible(isla);
    await button(kiri, 'Clear message').click();
    await expect(words(isla, /Question 3 needs a reason/)).toBeHidden();
  });

  await test.step('the server is killed while they answer', async () => {
    await Promise.all([
      site.crashAndRestart(),
      ...[mere, tama, isla].map(async (student) => {
        await answer(student, 2, '42');
        await answer(student, 3, 'The two left over make a pair.');
      }),
    ]);
    for (const student of [mere, tama, isla])
      await expect(words(student, 'Saved')).toBeVisible({ timeout: 30_000 });
    for (const [name, first] of Object.entries({ Mere: '7', Tama: '7', Isla: '8' }))
      expect(await storedAnswers(name)).toEqual([first, '42', 'The two left over make a pair.']);
  });

  await test.step('Isla adds a photo, and everyone hands in', async () => {
    const letThrough = await holdBack(isla, '**/files');
    await isla.getByLabel('Add a photo or PDF').setInputFiles({
      name: 'working.png',
      mimeType: 'image/png',
      buffer: Buffer.from(await (await picture()).arrayBuffer()),
    });
    await button(isla, 'Review').click();
    await expect(isla.getByRole('listitem').filter({ hasText: 'Flagged' })).toContainText('question 1');
    await expect(words(isla, /working.png has not reached us/)).toBeVisible();
    await expectAccessible(isla);
    letThrough();
    await expect(words(isla, /working.png has not reached us/)).toBeHidden();
    await button(isla, 'Go to question 3').click();
    await button(isla, 'Use my phone').scrollIntoViewIfNeeded();
    await expect(button(isla, 'working.png')).toBeVisible();
    await expect(isla.getByRole('timer')).toBeInViewport();

    await button(mere, 'Go full screen').click();
    await expect(button(mere, 'Go full screen')).toBeHidden();
    await button(mere, 'Review').click();
    expect(await mere.evaluate(() => document.fullscreenElement !== null)).toBe(true);
    await Promise.all([mere, tama, isla].map(handIn));
    await expect(isla.getByRole('main')).toContainText(/3 of 3Receipt\w{4}.\w{4}/);
    await expectAccessible(isla);
    await expect(words(kiri, '3 handed in')).toBeVisible();
    await button(kiri, 'Reopen for Tama Rewi').click();
    await button(dialog, 'Reopen').click();
    await expect(row('Tama')).toContainText('10 minutes');
    await tama.reload();
    await button(tama, /^Question 1/).click();
    await expect(answerBox(tama)).toHaveValue('7');
    await handIn(tama);
  });

  await test.step('the teacher marks, regrades, releases and downloads', async () => {
    await link(kiri, 'Marking and results').click();
    const [marks, comments] = [kiri.getByLabel(/^Mark for/), kiri.getByLabel(/^Comment for/)];
    await expect(marks).toHaveCount(2);
    for (const index of [0, 1]) {
      await marks.nth(index).fill('1');
      await comments.nth(index).fill('Now show it with algebra.');
    }
    await expect(words(kiri, /3 ready to release/)).toBeVisible();
    await kiri.getByText('Questions and keys').click();
    await button(kiri, 'Fix the key of question 2').click();
    await field(dialog, 'Answer').fill('42');
    await button(dialog, 'Preview the regrade').click();
    await expect(dialog).toContainText('3 will rise');
    await button(dialog, 'Regrade').click();
    await button(kiri, 'Release results').click();
    await button(dialog, 'Release').click();
    await expect(words(kiri, /3 released/)).toBeVisible();
    await words(kiri, 'Results').click();
    await button(kiri, 'Download').click();
    const [zip] = await Promise.all([
      kiri.waitForEvent('download'),
      words(kiri, 'Every script (zip)').click(),
    ]);
    expect(zip.suggestedFilename()).toBe('student-assessments.zip');
    const contents = fs.readFileSync(await zip.path(), 'latin1');
    for (const name of ['Mere', 'Tama', 'Isla']) expect(contents).toMatch(new RegExp(`${name}.*\\.pdf`, 'i'));
  });

  await test.step('Mere reads her feedback', async () => {
    await link(mere, 'Back to home').click();
    await link(mere, /Algebra test/).click();
    await expect(heading(mere, /5 (out )?of 6/)).toBeVisible();
    await expect(words(mere, 'Now show it with algebra.')).toBeVisible();
    await expectAccessible(mere);
  });
});

test('time ends while a student is offline, and what came late is kept apart', async ({ site, person }) => {
  const { id, teacher, enrol, storedAnswers } = await scheduledTest(site, { minutes: 5 });
  const page = await person({ as: await enrol('Mere', 'Hall') });
  page.expectErrors(lostConnection);
  await page.clock.install();
  await page.goto(sitUrl(id));
  await button(page, 'Start').click();
  await answer(page, 1, '7');
  await expect.poll(() => storedAnswers('Mere')).toEqual(['7', '', '']);

  await page.context().setOffline(true);
  await answer(page, 2, '42');
  await expect(words(page, /^You are offline/)).toBeVisible();
  await site.passTime(6 * minute);
  await page.clock.fastForward(6 * minute);
  await expect(heading(page, 'Time is up')).toBeVisible();
  await expect(words(page, /Keep working/)).toBeHidden();
  await expectAccessible(page);
  expect((await teacher.call(sittingsApi.live, { id })).students).toMatchObject([
    { state: 'timed-out', answered: 1 },
  ]);

  await page.context().setOffline(false);
  await expect(heading(page, 'Time ran out, and it was handed in for you')).toBeVisible();
  await expect(words(page, /^1 change reached us after the deadline/)).toBeVisible();
  expect(await storedAnswers('Mere')).toEqual(['7', 'late: 42', '']);
  await expectAccessible(page);
});
