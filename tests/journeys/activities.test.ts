import { learningApi } from '#shared/learning/api.ts';
import { questionTypeNames } from '#shared/questions/registry.ts';
import { answerRight, check, shownQuestion } from '#tests/support/answering.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { button, field, heading, link, member } from '#tests/support/steps.ts';

async function openActivity(page, site, type) {
  const [{ id }] = await site.query('select min(id) as id from activities where type = $1', [type]);
  await page.goto(`/activities/${id}`);
}

test('every type of question is answered by keyboard in the player', async ({ person, site }) => {
  test.slow();
  const student = await member(site);
  const page = await person({ as: student });
  const places = await site.query(
    `select distinct on (type) type, activity_id, position from questions join question_revisions on question_id = questions.id
     where position < 5 and activity_id not in (select id from activities where type = 'video') order by type, activity_id, position`,
  );
  expect(new Set(places.map(({ type }) => type))).toEqual(new Set(questionTypeNames));

  for (const { type, activity_id: id, position } of places.sort(
    (first, second) => first.activity_id - second.activity_id,
  )) {
    await test.step(type, async () => {
      await student.call(learningApi.activity, { id });
      await page.goto(`/activities/${id}?question=${position + 1}`);
      if (type !== 'written' && type !== 'drawing') await answerRight(page, site);
      else {
        await (await shownQuestion(page, site)).giveRight();
        await check(page);
        await expect(heading(page, 'Model answer')).toBeVisible();
        await page.getByRole('radio').last().press('Space');
        await button(page, 'Save my mark').press('Enter');
        await expect(button(page, /Next question|See my result/)).toBeFocused();
      }
      await expectAccessible(page);
    });
  }
});

test('a video has captions, a transcript and speeds, stops for its checkpoint, and resumes', async ({
  person,
  site,
}) => {
  const page = await person({ as: await member(site) });
  await openActivity(page, site, 'video');
  const video = page.locator('video');
  const read = (field) => video.evaluate((element, name) => element[name], field);
  await expect
    .poll(() => video.evaluate((element: HTMLVideoElement) => element.textTracks[0]!.cues?.length))
    .toBeGreaterThan(5);
  await page.getByLabel('Speed').selectOption('2×');
  expect(await read('playbackRate')).toBe(2);

  const saved = page.waitForResponse('**/position');
  await page.getByRole('region', { name: 'Transcript' }).getByRole('button').last().click();
  await expect(heading(page, 'Checkpoint')).toBeVisible();
  await expectAccessible(page);
  await saved;
  await page.reload();
  await expect.poll(() => read('currentTime')).toBeGreaterThan(30);

  await answerRight(page, site);
  await button(page, 'Keep watching').click();
  await expect(button(page, 'Continue')).toBeVisible({ timeout: 30_000 });
});

test('a flashcard that is not known comes round again', async ({ person, site }) => {
  const page = await person({ as: await member(site), width: 390 });
  await openActivity(page, site, 'flashcards');
  const count = Number.parseInt(await page.getByText(/cards to go/).innerText());
  for (const verdict of ['Not yet', ...Array(count).fill('I knew it')]) {
    await button(page, 'Show the answer').press('Enter');
    if (verdict === 'Not yet') await expectAccessible(page);
    await button(page, verdict).press('Enter');
  }
  await expect(heading(page, `You know all ${count} cards`)).toBeVisible();
  await expect(page.locator('[aria-current="page"]').getByLabel('Done')).toBeVisible();
});

test('notes are found by search, print alone, and have their attachment; a link is done when the student says', async ({
  person,
  site,
}) => {
  const page = await person({ as: await member(site) });
  await page.goto('/subjects');
  await field(page, 'Search standards, skills and notes').fill('undoing expansion');
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Search')).toBeVisible();
  await expectAccessible(page);
  await link(page, /^Notes: undoing/).click();
  const download = page.waitForEvent('download');
  await page.locator('a[download]').click();
  expect((await download).suggestedFilename()).toMatch(/\.pdf$/);

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('navigation', { name: 'Outline' })).toBeHidden();
  await expect(heading(page, /^Notes: undoing/)).toBeVisible();
  await page.emulateMedia({ media: 'screen' });

  await openActivity(page, site, 'generic');
  await expect(link(page, /in a new tab/)).toHaveAttribute('href', /^https:/);
  await expectAccessible(page);
  await button(page, 'Mark as done and continue').click();
  await expect
    .poll(() =>
      site.query(
        "select 1 from activity_progress join activities on id = activity_id where type = 'generic' and completed_at is not null",
      ),
    )
    .toHaveLength(1);
});

test('a visitor fills in the public table, and drags steps into order', async ({ person }) => {
  const page = await person({ width: 390 });
  await page.goto('/try/table');
  for (const [box, text] of ['0', '0', '-1'].entries()) await page.getByLabel(`Box ${box + 1}`).fill(text);
  await check(page);
  await expect(page.getByText('2 of the 3 are right. Box 1: Put')).toBeVisible();
  await expect(page.getByLabel('Box 1')).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(page);

  await link(page, 'Put in order').click();
  const steps = page.locator('form ol li');
  const moved = await steps.first().innerText();
  await steps.first().locator('.lucide-grip-vertical').hover();
  await page.mouse.down();
  const { x, y } = (await steps.last().boundingBox())!;
  await page.mouse.move(x + 20, y + 25, { steps: 8 });
  await page.mouse.up();
  await expect(steps.last()).toHaveText(moved);
});
