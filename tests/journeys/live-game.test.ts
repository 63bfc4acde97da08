import { gamesApi } from '#shared/games/api.ts';
import { questionType } from '#shared/questions/registry.ts';
import { variantOf } from '#shared/questions/variant.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { button, field, heading, link, member, region, teacherWithAlgebra } from '#tests/support/steps.ts';

async function keysOf(site, gameId, position) {
  const [row] = await site.query(
    `select question_revisions.*, seed from game_questions join question_revisions on id = revision_id
     where game_id = $1 and position = $2`,
    [gameId, position],
  );
  const variant = variantOf(row, row.seed);
  const type = questionType(variant.type);
  return { right: type.rightResponse(variant), wrong: type.mistakenResponses!(variant)[0] };
}

async function lockIn(page, { text, choice, choices = [choice] }) {
  if (text) await page.getByRole('textbox').fill(text);
  else for (const index of choices) await page.locator('form input').nth(index).check();
  await button(page, 'Lock it in').click();
}

test('a host and three players get through a refresh and a restart, and it shows in insights', async ({
  site,
  person,
}) => {
  const { teacher, url, id: classId, admit } = await teacherWithAlgebra(site);
  const host = await person({ as: teacher });
  host.expectErrors(/ERR_CONNECTION|ERR_EMPTY_RESPONSE|WebSocket/);
  const [ana, ben, cam] = await Promise.all(
    ['Ana', 'Ben', 'Cam'].map(async (name) =>
      person({
        as: await admit(await member(site, 'NCEAStudent', name)),
        width: name === 'Ben' ? 390 : 1366,
      }),
    ),
  );

  await host.goto(url);
  await button(host, 'Live game').click();
  await field(host, 'Factorising quadratics').check();
  await field(host, 'Questions').selectOption('3');
  await field(host, 'Time for each').selectOption('120');
  await expectAccessible(host);
  await button(host, 'Open the lobby').click();
  await expect(host.getByText('Names appear here')).toBeVisible();
  const id = Number(host.url().split('/').at(-1));
  const { pin } = await teacher.call(gamesApi.hostView, { id });

  await ana.goto(`/classes/${classId}`);
  await link(ana, 'Join the game').click();
  await ben.goto(`/play?pin=${pin}`);
  await cam.goto('/dashboard');
  await link(cam, 'Enter a game PIN').click();
  await field(cam, 'Game PIN').fill(pin);
  await expectAccessible(cam);
  await button(cam, 'Join').click();
  await expect(heading(host, 'Players (3)')).toBeVisible();
  await expectAccessible(host);

  await button(host, 'Start').click();
  const first = await keysOf(site, id, 0);
  await lockIn(ana, first.right);
  await expectAccessible(ben);
  await lockIn(ben, first.wrong);
  await lockIn(cam, first.right);
  await expect(heading(host, 'How the class answered')).toBeVisible();
  await expect(ana.getByText(/Correct, for \d/)).toBeVisible();
  await expect(ben.getByText('Not this time.')).toBeVisible();
  await expectAccessible(host);
  await button(host, 'Leaderboard').click();
  await expect(heading(ana, 'You are 1st')).toBeVisible();

  await button(host, 'Next question').click();
  const second = await keysOf(site, id, 1);
  await lockIn(ana, second.right);
  await expect(host.getByText('1 of 3 answered')).toBeVisible();
  await ana.reload();
  await expect(ana.getByText('Your answer is in.')).toBeVisible();
  await site.crashAndRestart();
  await button(host, 'Pause').click();
  await expect(button(ben, 'Paused')).toBeVisible();
  await button(host, 'Resume').click();
  await lockIn(ben, second.right);
  await lockIn(cam, second.wrong);
  await button(host, 'Leaderboard').click();
  await button(host, 'Next question').click();
  await button(host, 'Skip').click();

  await expect(region(ben, 'Podium').getByRole('listitem').first()).toContainText('Ana Hall');
  await expect(ana.getByText('2 of 2 right')).toBeVisible();
  await expect(link(ben, 'Go over your answers')).toBeVisible();
  await expectAccessible(ben);
  await link(host, 'See the report').click();
  await expect(heading(host, 'Worth reteaching')).toBeVisible();
  await expectAccessible(host);
  await link(host, 'Class insights').click();
  await button(host, /Ben Hall, Factorising/).click();
  await expect(host.getByRole('dialog').getByText('Their answer').first()).toBeVisible();
});

test('a visitor builds a streak in the study game, and keeps a best score', async ({ site, person }) => {
  const page = await person({ width: 390 });
  await page.goto('/');
  await link(page, 'Study game').click();
  await link(page, 'Play').click();
  await expectAccessible(page);
  const { tickets } = await page.locator('react-exam-study-game-demo').evaluate((element) => ({
    tickets: JSON.parse(element.getAttribute('react-tickets')!),
  }));
  for (const [position, ticket] of tickets.entries()) {
    const peek = await site.client().call(gamesApi.answerDemo, { ticket, response: null });
    const { text, choice, choices = [choice] } = peek.question.key.rightResponse;
    if (position > 1) await button(page, 'I don’t know').click();
    else {
      if (text) await page.getByRole('textbox').fill(text);
      else for (const index of choices) await page.locator('form input').nth(index).check();
      await button(page, 'Check').click();
    }
    await button(page, /Next question|See my result/).click();
  }
  await expect(heading(page, 'You scored 250 points')).toBeVisible();
  await expect(page.getByText('A new personal best')).toBeVisible();
  await link(page, 'Play again').click();
  await expect(page.getByText('Your best').locator('..')).toContainText('250');
});
