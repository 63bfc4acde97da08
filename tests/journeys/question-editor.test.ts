import type { Locator } from '@playwright/test';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { button, field, fill, member } from '#tests/support/steps.ts';

const group = (scope: Locator, name) => scope.getByRole('group', { name, exact: true });
const typed = (text) => (preview: Locator) => preview.getByLabel(/^Your answer/).fill(text);
const options = { 'Option 1': 'Tūī', 'Option 2': 'Kea', 'Option 3': 'Wētā' };

async function fillGuide(form: Locator) {
  await button(form, 'Remove excellence').click();
  await field(group(form, 'Achieved'), 'What the answer shows').fill('The shape.');
  await field(group(form, 'Merit'), 'What the answer shows').fill('The vertex, $(0, 0)$.');
}

async function press(preview: Locator, ...keys) {
  for (const key of keys) await preview.getByRole('application').first().press(key);
}

/** How to fill in each type's form, and then how to answer it rightly. */
const types: Record<string, [(form: Locator) => Promise<unknown>, (preview: Locator) => Promise<unknown>]> = {
  choice: [
    async (form) => {
      await button(form, 'Add an option').click();
      await fill(form, { 'Option 1': 'Spare', 'Option 2': 'Tūī', 'Option 3': 'Kea', 'Option 4': 'Wētā' });
      await field(form, 'Option 4 is right').check();
      await button(form, 'Remove option 1').click();
    },
    (preview) => preview.getByRole('radio', { name: 'Wētā' }).check(),
  ],
  'multiple-choice': [
    async (form) => {
      await fill(form, options);
      for (const number of [1, 2]) await field(form, `Option ${number} is right`).check();
    },
    async (preview) => {
      for (const name of ['Tūī', 'Kea']) await preview.getByRole('checkbox', { name }).first().check();
    },
  ],
  number: [
    async (form) => {
      await form.getByText('Marking options').click();
      await fill(form, { Answer: '12', Unit: 'cm', Tolerance: '0.5' });
    },
    typed('12.4'),
  ],
  quantity: [(form) => fill(form, { Answer: '1.5 km' }), typed('1500 m')],
  expression: [
    async (form) => {
      await fill(form, { Answer: '(x + 1)(x - 1)' });
      await field(form, 'What counts as right').selectOption('factorised');
    },
    typed('(x-1)(x+1)'),
  ],
  text: [(form) => fill(form, { Answer: 'whānau' }), typed('Whanau')],
  matching: [
    (form) => fill(form, { 'Item 1': 'One', 'Match 1': 'Tahi', 'Item 2': 'Two', 'Match 2': 'Rua' }),
    async (preview) => {
      for (const hasText of ['Tahi', 'Rua']) await preview.locator('[data-used]', { hasText }).click();
    },
  ],
  ordering: [
    async (form) => {
      await button(form, 'Remove item 3').click();
      await fill(form, { 'Item 1': 'Rua', 'Item 2': 'Tahi' });
      await button(form, 'Move item 2 up').click();
    },
    (preview) => preview.getByRole('button', { name: /^Move up.*Tahi/ }).click(),
  ],
  gaps: [
    async (form) => {
      await fill(form, { 'Text with gaps': 'Half of 8 is ' });
      await button(form, 'Add a gap').click();
      await fill(form, { Answer: '4' });
    },
    (preview) => preview.getByLabel(/^Gap 1/).fill('4'),
  ],
  table: [
    async (form) => {
      await fill(form, { 'Row 1, column 1': '$x$', 'Row 1, column 2': '1', 'Row 1, column 3': '2' });
      await fill(form, { 'Row 2, column 1': '$3x$', Answer: '6' });
      await button(form, 'Make a box of row 2, column 2').click();
      await fill(group(form, 'Answer to box 1'), { Answer: '3' });
    },
    async (preview) => {
      await preview.getByLabel(/^Box 1/).fill('3');
      await preview.getByLabel(/^Box 2/).fill('6');
    },
  ],
  parts: [
    async (form) => {
      await fill(group(form, 'Part (a)').first(), { 'What it asks': 'How many?', Answer: '3' });
      await field(group(form, 'Part (b)').first(), 'Type of answer').selectOption('text');
      await fill(group(form, 'Part (b)').first(), { 'What it asks': 'In te reo?', Answer: 'toru' });
    },
    async (preview) => {
      await typed('3')(group(preview, 'Part (a)').first());
      await typed('toru')(group(preview, 'Part (b)').first());
    },
  ],
  plot: [
    async (form) => {
      await field(form, 'A straight line').check();
      await form.getByText('The grid', { exact: true }).click();
      await fill(group(form, 'Across (x-axis)'), { To: '8' });
      await fill(form, { 'Point 1, x': '0', 'Point 1, y': '0', 'Point 2, x': '3', 'Point 2, y': '3' });
    },
    (preview) => press(preview, 'Enter', 'ArrowUp', 'ArrowRight', 'Enter'),
  ],
  written: [
    fillGuide,
    (preview) => preview.getByRole('textbox', { name: 'Your answer' }).fill('A parabola.'),
  ],
  drawing: [
    async (form) => {
      await field(form, 'Graph paper').check();
      await fillGuide(form);
    },
    (preview) => press(preview, 'Enter', 'ArrowDown', 'ArrowRight', 'Enter'),
  ],
};

async function openEditor(person, site, width?) {
  const page = await person({ as: await member(site, 'Teacher'), width });
  await page.goto('/gallery');
  await button(page, 'Write a question').click();
  const form: Locator = page.getByRole('dialog');
  const preview = form.getByRole('region', { name: 'Preview' });
  async function expectReady() {
    await expect(preview).toHaveAttribute('aria-busy', 'false');
    await expect(preview).toContainText('This question is ready to use.');
  }
  return { page, form, preview, expectReady };
}

test('a teacher writes a question of every type, and tries an answer to each', async ({ person, site }) => {
  test.slow();
  const { page, form, preview, expectReady } = await openEditor(person, site);
  await expect(preview).toContainText('Write the question.');
  await fill(form, { Question: 'Think about $y = x^2$, then answer.' });

  for (const [type, [write, answer]] of Object.entries(types)) {
    await field(form, 'Type of question').selectOption(type);
    await write(form);
    await expectReady();
    await answer(preview);
    await button(preview, 'Try this answer').click();
    await expect(preview).toContainText(
      /written|drawing/.test(type) ? 'A person marks this' : 'Marked right.',
    );
    await expectAccessible(page);
  }
});

test('on a phone, a question gets random numbers and a mistake, and then its key is fixed', async ({
  person,
  site,
}) => {
  const { page, form, preview, expectReady } = await openEditor(person, site, 390);
  await field(form, 'Type of question').selectOption('number');
  await form.getByText('Random numbers').click();
  await button(form, 'Add a variable').click();
  await form.getByText('Common mistakes').click();
  await button(form, 'Add a mistake').click();
  await fill(form, { Question: 'Double <<a>>.', Answer: '<<3a>>', To: '900', 'But never': '5, 6' });
  await fill(form, { 'Wrong answer': '<<a>>', 'Name of the mistake': 'Does not double' });
  await expectReady();
  const stem = preview.getByText(/^Double \d+/);
  const first = await stem.innerText();
  await button(preview, 'New numbers').click();
  await expect(stem).not.toHaveText(first);
  await typed(/\d+/.exec(await stem.innerText())![0])(preview);
  await page.keyboard.press('Enter');
  await expect(preview).toContainText('Recorded as: Does not double');
  await expectAccessible(page);

  await button(form, 'Done').click();
  await field(page, 'Fix the key only').check();
  await button(page, 'Write a question').click();
  await fill(form, { Answer: '<<2a>>' });
  await expect(field(form, 'Question')).toBeHidden();
  await expectReady();
  await typed(String(2 * Number(/\d+/.exec(await stem.innerText()))))(preview);
  await page.keyboard.press('Enter');
  await expect(preview).toContainText('Marked right.');
});
