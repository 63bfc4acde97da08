import type { Locator, Page } from '@playwright/test';
import { minute } from '#shared/kit/dates.ts';
import { answerAllRight } from '#tests/support/answering.ts';
import { expect, test } from '#tests/support/journey.ts';
import { classWithSitting, essay, sum } from '#tests/support/marking.ts';
import { button, heading, link, member } from '#tests/support/steps.ts';

/** Unlike `focus` and `press`, it fails for a control that Tab never reaches. */
async function tabTo(control: Locator) {
  await expect(control).toBeVisible();
  const element = (await control.elementHandle())!;
  for (let presses = 0; presses < 80; presses++) {
    if (await element.evaluate((each) => each === document.activeElement)) return;
    await control.page().keyboard.press('Tab');
  }
  throw new Error(`Tab does not reach ${control.toString()}.`);
}

async function operate(control: Locator) {
  await tabTo(control);
  await control.page().keyboard.press('Enter');
}

async function typeInto(control: Locator, text) {
  await tabTo(control);
  await control.page().keyboard.type(text);
}

const answerBox = (page: Page) => page.getByRole('textbox', { name: /^Your answer/ });

test('a quiz is done by keyboard alone', async ({ site, person }) => {
  const page = await person({ as: await member(site) });
  await page.goto('/standards/91261');
  await operate(link(page, /^Practice:/));
  const label = await page.getByRole('region', { name: /^Question 1 of/ }).getAttribute('aria-label');
  await answerAllRight(page, site, Number(/\d+$/.exec(label!)));
  await expect(page.getByRole('main')).toContainText('100%');
});

test('an assessment is sat, marked and released by keyboard alone', async ({ site, person }) => {
  const { teacher, students } = await classWithSitting(site, ['Ana Fifita'], [sum(), essay]);
  const ana = await person({ as: students[0] });
  await ana.goto('/');
  await operate(link(ana, 'Number test'));
  await operate(button(ana, 'Start'));
  await typeInto(answerBox(ana), '12 +');
  await operate(button(ana, 'Review and hand in'));
  await expect(ana.getByRole('listitem').filter({ hasText: 'Not readable' })).toContainText('question 1');
  await operate(button(ana, 'Go to question 1'));
  await typeInto(answerBox(ana), '12');
  await operate(button(ana, /^Next/));
  await expect(heading(ana, /^Question 2 of 2/)).toBeVisible();
  await typeInto(answerBox(ana), 'The two left over make a pair.');
  await operate(button(ana, 'Review and hand in'));
  await operate(button(ana, 'Hand in'));
  await expect(heading(ana, 'Handed in')).toBeVisible();

  await site.passTime(21 * minute);
  const kiri = await person({ as: teacher });
  await kiri.goto('/');
  await operate(link(kiri, 'Assessments'));
  await operate(link(kiri.getByRole('region', { name: 'Sittings' }), 'Number test'));
  await typeInto(kiri.getByLabel(/^Mark for/), '3');
  await typeInto(kiri.getByLabel(/^Comment for/), 'Now show it with algebra.');
  await expect(kiri.getByText(/1 ready to release/)).toBeVisible();
  await operate(button(kiri, 'Release results'));
  await operate(button(kiri.getByRole('dialog'), 'Release'));
  await expect(kiri.getByText(/1 released/)).toBeVisible();

  await ana.reload();
  await expect(heading(ana, /7 (out )?of 8/)).toBeVisible();
});
