import fs from 'node:fs';
import { filesApi } from '#shared/assessments/files-api.ts';
import { markingApi } from '#shared/assessments/marking-api.ts';
import { sitApi } from '#shared/assessments/sit-api.ts';
import { sittingsApi } from '#shared/assessments/sittings-api.ts';
import { minute } from '#shared/kit/dates.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { classWithSitting, essay, openMarking, sketch, sum, written } from '#tests/support/marking.ts';
import { pagesOf } from '#tests/support/read-pdf.ts';
import { button, field, heading, link } from '#tests/support/steps.ts';
import { picture } from '#tests/support/uploads.ts';

const card = (page, name) => page.getByRole('region', { name, exact: true });
const row = (page, name) => page.getByRole('row', { name });
const proof = 'Each is one more than an even number, and the two ones make a pair.';

async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return { name: download.suggestedFilename(), content: fs.readFileSync(await download.path()) };
}

async function closeSitting(site) {
  await site.passTime(21 * minute);
}

async function release(page) {
  await button(page, 'Release results').click();
  await button(page.getByRole('dialog'), 'Release').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

async function openFeedback(page) {
  await page.goto('/');
  await link(page, /Number test/).click();
}

test('a teacher marks a question by keyboard with names hidden, fixes a key, releases and downloads', async ({
  site,
  person,
}) => {
  const names = ['Ana Fifita', 'Ben Clarke', 'Hana Kim', 'Sam Lee'];
  const sitting = await classWithSitting(site, names, [sum('13'), essay], {
    content: { cutScores: [3, 5, 7] },
  });
  const given = [
    ['12', proof],
    ['12', ` ${proof}`],
    ['13', 'I tried 3 + 5.'],
    ['12', 'See my photo.'],
  ];
  for (const [index, [text, words]] of given.entries()) {
    const student = sitting.students[index];
    const { responseId, handIn } = await sitting.answer(student, [{ text }, written(words)]);
    if (index === 3)
      await student.call(filesApi.add, { id: responseId, position: 1, file: await picture('Sam Lee.png') });
    await handIn();
  }
  await sitting.teacher.call(markingApi.bankComment, { type: 'praise', text: 'Clearly argued.' });
  await closeSitting(site);

  const page = await person({ as: sitting.teacher });
  await openMarking(page);
  await expect(card(page, 'Ben Clarke and Ana Fifita')).toContainText('2 identical answers');
  await field(page, 'Hide names').press('Space');
  await expect(page.getByRole('img', { name: 'Attached: File 1.png' })).toBeVisible();
  expect(await page.locator('main').ariaSnapshot()).not.toMatch(new RegExp(names.join('|')));
  expect((await downloaded(page, button(page, 'Open File 1.png'))).name).toBe('File 1.png');

  await page.keyboard.press('Alt+m');
  await page.keyboard.type('12');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Enter 0 to 4, in halves.')).toBeVisible();
  await page.keyboard.press('Control+a');
  for (const answer of await page.getByRole('group', { name: /^Marking Student/ }).all()) {
    await expect(answer.getByLabel(/^Mark for/)).toBeFocused();
    const isProof = (await answer.innerText()).includes(proof);
    await page.keyboard.type(isProof ? '4' : '1.5');
    if (isProof) await page.keyboard.press('Alt+1');
    await page.keyboard.press('Enter');
  }
  await expect(page.getByText('4 of 4 marked')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Alt+k');
  await expect(page.getByLabel(/^Mark for/).first()).toBeFocused();
  await expect(page.getByText('3 identical answers')).toBeVisible();
  await field(page, 'Hide names').uncheck();

  await link(page, 'Questions and keys').click();
  await expect(card(page, 'Question 1')).toContainText('Difficulty: hard');
  await expect(card(page, 'Question 1')).toContainText('“12” · 3 students');
  await expectAccessible(page);
  await button(page, 'Fix the key of question 1').click();
  await field(page.getByRole('dialog'), 'Answer').fill('12');
  await button(page, 'Preview the regrade').click();
  await expect(page.getByText('3 will rise, 1 will fall')).toBeVisible();
  await expect(row(page, 'Ana Fifita')).toContainText('Achieved, 4 of 8 → Excellence, 8 of 8');
  await expectAccessible(page);
  await button(page, 'Regrade').click();
  await expect(card(page, 'Question 1')).toContainText('The class earned 75%');

  await link(page, 'Results').click();
  await release(page);
  await expect(row(page, 'Sam Lee')).toContainText(/Merit.*5\.5 of 8.*Released/);
  await expectAccessible(page);
  const pdf = await downloaded(page, button(page, 'PDF for Ben Clarke'));
  expect(pagesOf(pdf.content).join()).toContain('Clearly argued.');
  await button(page, 'Download').click();
  const zip = await downloaded(page, button(page, 'Every script (zip)'));
  expect(zip.name).toBe('student-assessments.zip');
  expect(zip.content.toString('latin1')).toContain('Fifita, Ana');
  await button(page, 'Download').click();
  expect((await downloaded(page, button(page, 'Results (CSV)'))).content.toString()).toMatch(
    /Fifita.*Excellence/,
  );

  await link(page, '12 Maths').click();
  await expect(row(page, 'Hana Kim')).toContainText('Not Achieved, 1.5 of 8');
  expect((await downloaded(page, button(page, 'Export Excel'))).name).toMatch(/\.xlsx$/);
  await button(page, 'Ana Fifita').click();
  await expect(page.getByRole('dialog')).toContainText('100%, and the class’s mean is 72%');
  await expectAccessible(page);
});

test('a teacher accepts a late change and annotates a script, and the student reads it', async ({
  site,
  person,
}) => {
  const sitting = await classWithSitting(site, ['Mere Hall'], [sum(), essay, sketch]);
  const [student] = sitting.students;
  const curve = {
    tool: 'pen',
    colour: 'blue',
    points: [
      [100, 60],
      [170, 230],
      [240, 290],
      [310, 230],
      [380, 60],
    ],
  };
  const { responseId, save } = await sitting.answer(student, [
    { text: '11' },
    written(proof),
    { marks: [curve] },
  ]);
  const file = await picture('working.png', { width: 400, height: 200 });
  await student.call(filesApi.add, { id: responseId, position: 1, file });
  await closeSitting(site);
  await save(0, { text: '12' });

  const page = await person({ as: sitting.teacher });
  await openMarking(page);
  await expect(field(page, 'Mark for question 1')).toHaveValue('0');
  await button(page, 'Accept the late answer').click();
  await expect(field(page, 'Mark for question 1')).toHaveValue('4');

  await button(page, 'Comment bank').click();
  await field(page, 'New comment').fill('Label the axes.');
  await page.getByRole('radio', { name: 'Warning' }).check();
  await button(page, 'Add to the bank').click();
  await expect(page.getByText('Warning · Alt+1')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Close').click();

  async function note(type, text) {
    await field(page, 'Note').fill(text);
    await page.getByRole('radio', { name: type }).check();
    await button(page, 'Add note').click();
  }
  async function clickOn(image) {
    await image.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await image.boundingBox();
    await page.mouse.click(x + width / 4, y + height / 2);
  }
  await page.getByText(proof).dblclick({ position: { x: 10, y: 10 } });
  await page.keyboard.press('Alt+n');
  await expect(field(page, 'About these words (optional)')).toHaveValue('Each');
  await field(page, 'Keep it in my comment bank').check();
  await expectAccessible(page);
  await note('Praise', 'You argued for every case.');
  await clickOn(page.getByRole('img', { name: 'Attached: working.png' }));
  await note('Comment', 'This line repeats the one above.');
  await clickOn(page.getByRole('img', { name: /drawing, with 1 mark/ }));
  await note('Feedback', 'Make it a smooth curve.');
  await button(card(page, 'Question 3'), /^Pin 1/).press('ArrowRight');
  await field(page, 'Mark for question 2').fill('4');
  await page.keyboard.press('Enter');
  await page.keyboard.type('2');
  await page.keyboard.press('Alt+1');
  await field(page, 'Overall comment').fill('Ka pai, Mere.');
  await expect(card(page, 'The whole script')).toContainText('Saved');
  await field(page, 'Comment for question 3').fill('Nearly there.');
  await page.reload();
  await expect(field(page, 'Comment for question 3')).toHaveValue('Nearly there.');
  await expect
    .poll(async () => (await sitting.script(responseId)).answers[2])
    .toMatchObject({
      mark: 2,
      comment: 'Nearly there.',
      annotations: [
        { type: 'feedback', pin: { x: expect.closeTo(0.275), fileId: null } },
        { type: 'warning' },
      ],
    });
  expect(await sitting.teacher.call(markingApi.comments)).toHaveLength(2);
  await expectAccessible(page);
  await release(page);

  const phone = await person({ as: student, width: 390 });
  await openFeedback(phone);
  await expect(heading(phone, '10 of 12')).toBeVisible();
  await expect(phone.getByText('Ka pai, Mere.')).toBeVisible();
  await expect(card(phone, 'Question 2')).toContainText('Praise Each You argued for every case.');
  await expect(card(phone, 'Question 2')).toContainText('Comment This line repeats');
  await expect(card(phone, 'Question 3')).toContainText(
    /Feedback +Make it a smooth.*Warning +Label the axes/,
  );
  await expect(
    card(phone, 'Question 3').locator('[data-answer]').getByText('1', { exact: true }),
  ).toBeVisible();
  await expect(phone.getByText(/Worked solution|Model answer/)).toHaveCount(0);
  expect(await phone.evaluate(() => [...CSS.highlights.get('praise')!].map(String))).toEqual(['Each']);
  await expectAccessible(phone);
  expect(pagesOf((await downloaded(phone, button(phone, 'Download'))).content).join()).toContain('Ka pai');
});

test('two teachers mark one script without losing anything, and one checks the other', async ({
  site,
  person,
}) => {
  const sitting = await classWithSitting(site, ['Ana Fifita', 'Ben Clarke'], [essay]);
  for (const student of sitting.students) await (await sitting.answer(student, [written(proof)])).handIn();
  const colleague = await sitting.colleague();
  await closeSitting(site);
  const [kiri, tom] = [await person({ as: sitting.teacher }), await person({ as: colleague })];
  tom.expectErrors(/409/);
  await Promise.all([openMarking(kiri), openMarking(tom)]);
  await expect(tom.getByText('2 identical answers')).toBeVisible();

  await link(kiri, 'By student').click();
  await field(kiri, 'Mark for question 1').fill('3');
  await expect(kiri.getByText('1 ready to release')).toBeVisible();
  await tom.getByLabel(/^Mark for/).fill('3');
  await expect(tom.getByRole('alert')).toContainText('They gave some of these answers 3');
  await button(tom, 'Use theirs').click();
  await expect(field(tom, 'Mark for Ben Clarke')).toHaveValue('3');
  await expect(field(tom, 'Mark for Ana Fifita')).toHaveValue('');

  await button(kiri, 'Next script').press('Enter');
  await expect(field(kiri, 'Mark for question 1')).toBeFocused();
  await kiri.keyboard.type('2');
  await expect(kiri.getByText('2 ready to release')).toBeVisible();
  await field(tom, 'Mark for Ana Fifita').fill('4');
  await field(tom, 'Comment for Ana Fifita').fill('A full proof.');
  await expect(tom.getByRole('alert')).toContainText('Someone else saved this first. They gave 2');
  await expect(field(tom, 'Comment for Ana Fifita')).toHaveValue('A full proof.');
  await expectAccessible(tom);
  await button(tom, 'Keep mine').click();
  await expect(card(tom, 'Ana Fifita')).toContainText('Saved');
  await kiri.reload();
  await expect(field(kiri, 'Comment for question 1')).toHaveValue('A full proof.');
  await kiri.getByText('History').click();
  await expect(kiri.getByText(/Marked by Tom Ngata.*2 to 4/)).toBeVisible();

  await link(kiri, 'Check marking').click();
  await button(kiri, 'Sample 4 scripts').click();
  await expect(kiri.getByText('Waiting for a colleague')).toHaveCount(2);
  await link(tom, 'Check marking').click();
  await button(tom, 'Check Ben Clarke').click();
  await expect(field(tom, 'Mark for question 1')).toHaveValue('');
  await button(tom, 'Save my marks').click();
  tom.expectErrors(/422/);
  await expect(tom.getByText('Mark the whole script first.')).toBeVisible();
  await field(tom, 'Mark for question 1').fill('4');
  await field(tom, 'Note to the marker').fill('The same as Ana’s.');
  await expectAccessible(tom);
  await button(tom, 'Save my marks').click();
  await expect(tom.getByText('Marks differ')).toBeVisible();
  await kiri.reload();
  await expect(kiri.getByText(/Marked 3 of 4. Tom Ngata gave 4 of 4.*The same as Ana’s/)).toBeVisible();
});

test('marks from paper are typed and pasted, and an absent student gets a catch-up', async ({
  site,
  person,
}) => {
  const names = ['Ben Clarke', 'Ana Fifita', 'Hana Kim', 'Sam Lee'];
  const sitting = await classWithSitting(site, names, [sum(), essay], { isOnPaper: true });
  await closeSitting(site);
  const page = await person({ as: sitting.teacher });
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await openMarking(page);
  await field(page, 'Ben Clarke, Q1 (4)').fill('4');
  await page.keyboard.press('Enter');
  await page.keyboard.type('9');
  await expect(button(page, 'Save marks')).toBeDisabled();
  await page.keyboard.press('ArrowDown');
  await page.evaluate(() =>
    navigator.clipboard.writeText('Hana Kim\t1\t2.5\nAna Fifita\t3\t3\nJo Bloggs\t1\t1'),
  );
  await page.keyboard.press('Control+v');
  await expect(page.getByText(/Not pasted.*Jo Bloggs/)).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.type('2');
  await button(page, 'Save marks').click();
  await expect(page.getByText('3 ready to release')).toBeVisible();

  await link(page, 'Results').click();
  await expect(row(page, 'Ben Clarke')).toContainText('6 of 8');
  await expect(row(page, 'Hana Kim')).toContainText('3.5 of 8');
  await expect(card(page, '1 not sat')).toContainText('Sam Lee');
  await button(page, 'Schedule a catch-up').click();
  await button(page, 'Schedule').click();
  await page.waitForURL(/sittings\/\d+$/);
  const { id } = (await sitting.teacher.call(sittingsApi.all)).find(({ kind }) => kind === 'catch-up');
  const { students } = await sitting.teacher.call(sittingsApi.live, { id });
  expect(students.map(({ name }) => name)).toEqual(['Sam Lee']);
});

test('an internal is graded as a whole, and resubmitted once for Achieved', async ({ site, person }) => {
  const guide = ['Gives a reason.', 'Links the reasons.', 'Proves it for every case.'];
  const sitting = await classWithSitting(site, ['Mere Hall'], [essay], {
    content: { marking: 'holistic', guide },
  });
  const [student] = sitting.students;
  const { responseId, save, handIn } = await sitting.answer(student, [written('It just is.')]);
  await handIn();
  await closeSitting(site);

  const page = await person({ as: sitting.teacher });
  await openMarking(page);
  await expect(card(page, 'The whole script')).toContainText('Links the reasons.');
  await field(page, 'Grade').selectOption('Not Achieved');
  await expectAccessible(page);
  await button(page, 'See the results').click();
  await release(page);
  await expect(card(page, 'Further opportunity')).toBeVisible();
  await button(page, 'Resubmission for Mere Hall').click();
  await button(page, 'Offer resubmission').click();
  await expect(row(page, 'Mere Hall')).toContainText('Still sitting');

  await save(0, written(proof));
  await student.call(sitApi.handIn, { id: responseId });
  await page.reload();
  await link(page, 'Mere Hall').click();
  await expect(page.getByText(proof)).toBeVisible();
  await expect(field(page, 'Grade').getByRole('option')).toHaveText([
    'Choose a grade',
    'Not Achieved',
    'Achieved',
  ]);
  await field(page, 'Grade').selectOption('Achieved');
  await release(page);
  await link(page, 'Results').click();
  await expect(row(page, 'Mere Hall')).toContainText('Released');
  await expect(button(page, 'Resubmission for Mere Hall')).toBeHidden();
  expect((await sitting.overview()).scripts[0].result.grade).toBe('achieved');
});
