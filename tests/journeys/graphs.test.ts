import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { button, field, member, openFirstQuiz } from '#tests/support/steps.ts';

const surface = (page: Page) => page.getByRole('application');
const said = (page: Page, words) => page.getByRole('status').filter({ hasText: words });
const expectMarks = (page: Page, count) =>
  expect(surface(page)).toHaveAccessibleName(new RegExp(`with ${count} mark`));

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

const vertically = (steps) =>
  Array.from({ length: Math.abs(steps) }, () => (steps > 0 ? 'ArrowUp' : 'ArrowDown'));

/** Places are shares of the way across and down. */
async function drag(page: Page, ...places: number[][]) {
  await surface(page).scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await surface(page).boundingBox())!;
  for (const [index, [across, down]] of places.entries()) {
    await page.mouse.move(x + width * across, y + height * down, { steps: 4 });
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function openGrapher(page: Page) {
  await openFirstQuiz(page);
  await button(page, 'Grapher').click();
}

test('a line is plotted by keyboard, and a slip in it is explained', async ({ person }) => {
  const page = await person();
  await page.goto('/try/plot');
  const equation = (await page.locator('form math').first().textContent())!.replaceAll('−', '-');
  const [, sign, size, constant] = /y=(-?)(\d?)x([+-]\d)/.exec(equation)!;
  const [gradient, intercept] = [Number(sign + (size || 1)), Number(constant)];

  await surface(page).focus();
  await press(page, ...vertically(intercept), 'Enter');
  await expect(said(page, 'Plotted (0,')).toBeAttached();
  await button(page, 'Check').press('Enter');
  await expect(page.getByText('Plot two points to make a line.')).toBeVisible();

  await surface(page).focus();
  await press(page, 'ArrowRight', ...vertically(-gradient), 'Space');
  await button(page, 'Check').press('Enter');
  await expect(page.getByText('Your line slopes the wrong way.')).toBeVisible();
  await expectAccessible(page);

  await button(page, /^Remove \(1,/).press('Enter');
  await press(page, ...vertically(2 * gradient), 'Enter');
  await button(page, 'Check again').press('Enter');
  await expect(page.getByText(/^Correct/)).toBeVisible();
  await expect(page.getByText('the dashed line, through')).toBeHidden();
  await expectAccessible(page);
});

test('on a phone, a point is placed, dragged and taken off', async ({ person }) => {
  const page = await person({ width: 390 });
  await page.goto('/try/plot');
  const listed = page.getByRole('list', { name: 'Your points' });
  await drag(page, [0.48, 0.53]);
  await expect(listed).toHaveText('(0, 0)');
  await drag(page, [0.48, 0.53], [0.62, 0.39]);
  await expect(listed).toHaveText('(2, 2)');
  await expectAccessible(page);
  await drag(page, [0.62, 0.39]);
  await expect(button(page, 'Check')).toBeDisabled();
  await button(page, 'I don’t know').click();
  await expect(page.getByText('the dashed line, through')).toBeVisible();
});

test('a drawing is made by keyboard, and Enter does not hand it in', async ({ person }) => {
  const page = await person();
  await page.goto('/try/drawing');
  await surface(page).focus();
  await press(page, 'Enter', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight');
  await expect(said(page, '(1, −1)')).toBeAttached();
  await press(page, 'Enter', 'Enter', 'ArrowUp', 'Escape');
  await expectMarks(page, 1);

  await page.getByRole('radio', { name: 'Pen' }).focus();
  await press(page, 'ArrowRight', 'Enter');
  await surface(page).focus();
  await press(page, 'Enter', 'ArrowUp', 'Enter');
  await page.getByRole('radio', { name: 'Text' }).press('Space');
  await surface(page).press('Enter');
  await field(page, 'Text to add').fill('<b>vertex');
  await press(page, 'Enter');
  await expect(surface(page)).toBeFocused();
  await expect(surface(page)).toHaveAccessibleName(/3 marks, including “<b>vertex”/);
  await expectAccessible(page);

  await button(page, 'Check').press('Enter');
  await expect(page.getByText('The line of symmetry is also drawn')).toBeVisible();
  await expect(page.getByRole('img', { name: /3 marks/ })).toBeVisible();
  await expectAccessible(page);
});

test('strokes can be undone, redone, erased and cleared', async ({ person }) => {
  const page = await person({ width: 390 });
  await page.goto('/try/drawing');
  await drag(page, [0.2, 0.2], [0.3, 0.7], [0.4, 0.2]);
  await page.getByRole('radio', { name: 'Ellipse' }).check();
  await drag(page, [0.6, 0.2], [0.9, 0.6]);
  await expectMarks(page, 2);
  await button(page, 'Undo').click();
  await expectMarks(page, 1);
  await press(page, 'Control+Shift+Z');
  await expectMarks(page, 2);
  await page.getByRole('radio', { name: 'Eraser' }).check();
  await drag(page, [0.1, 0.4], [0.5, 0.4]);
  await expectMarks(page, 1);
  await button(page, 'Clear the drawing').click();
  await expect(button(page, 'Check')).toBeDisabled();
  await button(page, 'Undo').click();
  await expectMarks(page, 1);
  await expectAccessible(page);
});

test('the grapher draws, explains, moves and gives its values', async ({ person, site }) => {
  const page = await person({ as: await member(site) });
  await openGrapher(page);
  await field(page, 'f(x) =').fill('x^2 - 4');
  await button(page, 'Add a function').click();
  await page.keyboard.type('1/t\n');
  await expect(field(page, 'g(x) =')).toHaveAccessibleDescription(/t has no value/);
  await field(page, 'g(x) =').fill('1/x');
  await field(page, 'Trace at x =').fill('1/2');
  await expect(page.getByText('f(0.5) = −3.75, g(0.5) = 2')).toBeVisible();

  await surface(page).focus();
  await press(page, '+', 'ArrowRight');
  await expect(said(page, 'x from −3 to 5, y from −4 to 4')).toBeAttached();
  await drag(page, [0.5, 0.5], [0.5, 0.8]);
  await expect(said(page, /x from −3 to 5, y from −[01]/)).toBeAttached();
  await button(page, 'Reset the view').click();
  await page.getByText('Table of values').click();
  await expect(page.getByRole('row', { name: '0 −4 undefined' })).toBeVisible();
  await expectAccessible(page);
});

test('Desmos replaces the grapher when it has a key, unless it fails to load', async ({ browser, site }) => {
  const { url } = site;
  await site.restartWith({ DESMOS_API_KEY: 'our-key' });
  try {
    const { cookies } = await member(site);
    const page = await browser.newPage({ baseURL: url });
    await page.context().addCookies([...cookies].map(([name, value]) => ({ name, value, url })));
    let isReachable = true;
    const body =
      'window.Desmos = { GraphingCalculator: (holder) => (holder.append("A stand-in"), { destroy() {} }) }';
    await page.route(/desmos\.com/, (route) =>
      isReachable ? route.fulfill({ contentType: 'text/javascript', body }) : route.abort(),
    );
    const requested = page.waitForRequest(/calculator\.js\?apiKey=our-key$/);
    await openGrapher(page);
    await requested;
    await expect(page.getByText('A stand-in')).toBeVisible();

    isReachable = false;
    await openGrapher(page);
    await expect(page.getByText('Desmos could not load')).toBeVisible();
    await expect(field(page, 'f(x) =')).toBeVisible();
    await page.close();
  } finally {
    await site.restartWith({});
  }
});
