import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { button, field, fill, heading, link, member, teacherWithClass } from '#tests/support/steps.ts';

test('a chunk lost to a release causes one reload, with drafts intact', async ({ person, site }) => {
  const { teacher, url } = await teacherWithClass(site);
  const page = await person({ as: teacher });
  page.expectErrors(/status of 404/);
  await page.goto(`${url}?tab=settings`);
  await field(page, 'Class name').fill('Half-typed na');

  await page.route('**/assets/upload-dialog-*.js', (route) => route.fulfill({ status: 404 }), { times: 1 });
  await button(page, 'Add students').click();
  await Promise.all([page.waitForEvent('load'), button(page, 'Upload a class list').click()]);

  await expect(field(page, 'Class name')).toHaveValue('Half-typed na');
  await button(page, 'Add students').click();
  await button(page, 'Upload a class list').click();
  await expect(heading(page, 'Upload a class list')).toBeVisible();
});

test('a widget that cannot load is reported, and leads to support with its code', async ({
  person,
  site,
}) => {
  const page = await person({ as: await member(site) });
  page.expectErrors(/status of 404/);
  await page.route('**/assets/student-join-class.widget-*.js', (route) => route.fulfill({ status: 404 }));
  const reported = page.waitForRequest('**/api/errors');
  await page.goto('/classes', { waitUntil: 'commit' });
  const report = new URLSearchParams((await reported).postData()!);

  expect(report.get('message')).toBe('Loading chunk failed');
  await expect(page.getByRole('alert')).toContainText('Something went wrongFirst, try reloading the page');
  await expect(button(page, /Account menu/)).toBeVisible();
  await link(page.getByRole('alert'), 'Contact us').click();
  await expect(field(page, 'Subject')).toHaveValue('Something went wrong');
  await expect(page.getByText(report.get('code')!)).toBeVisible();
  await fill(page, { Message: 'The classes page is broken.' });
  await button(page, 'Send message').click();
  await expect(heading(page, 'Your message is sent')).toBeVisible();
});

test('a script error is reported, but browser noise is not', async ({ person }) => {
  const page = await person();
  await page.goto('/');
  await expect(link(page, 'Register')).toBeVisible();
  const reported = page.waitForRequest('**/api/errors');
  await page.evaluate(() => {
    for (const message of ['Script error.', 'ResizeObserver loop limit exceeded', 'A real fault'])
      dispatchEvent(new ErrorEvent('error', { message }));
  });

  expect(new URLSearchParams((await reported).postData()!).get('message')).toBe('A real fault');
});

test('state stored by another version, or that is not state at all, is dropped', async ({ person, site }) => {
  const { teacher, url } = await teacherWithClass(site);
  const page = await person({ as: teacher });
  const stored = () => page.evaluate(() => Object.values(localStorage).join());
  await page.goto(url);
  await expect.poll(stored).toContain('activeStandards');
  const oldShape = JSON.stringify({
    classroom: '{"activeStandards":"old shape"}',
    _persist: '{"version":0,"rehydrated":true}',
  });

  for (const text of [oldShape, 'old shape {']) {
    await page.waitForLoadState('networkidle');
    await page.evaluate((value) => localStorage.setItem(localStorage.key(0)!, value), text);
    await page.reload();
    await expect(heading(page, '12 Maths')).toBeVisible();
    await expect.poll(stored).not.toContain('old shape');
  }
});

test('the site works where the browser blocks storage', async ({ person, site }) => {
  const page = await person({ as: await member(site) });
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  await page.goto('/dashboard');
  await link(page, 'Start').click();
  await button(page, 'Mark as read and continue').click();

  await expect(page.getByRole('navigation', { name: 'Outline' })).toContainText('1/12');
});

test('on a phone, the drawer holds the menu and opens its dialogs', async ({ person, site }) => {
  const page = await person({ as: (await teacherWithClass(site)).teacher, width: 390 });
  await page.goto('/subjects');
  await button(page, 'Open the menu').click();
  await expectAccessible(page);
  await link(page.getByRole('dialog'), 'New class').click();
  await expect(heading(page, 'Create a class')).toBeVisible();
  await button(page, 'Cancel').click();

  await button(page, 'Open the menu').click();
  await button(page, 'Get it on your phone').click();
  await expect(heading(page, 'Get Fernpath on your phone')).toBeVisible();
  await expectAccessible(page);
});

test('the not-found page searches the catalogue, and the gallery shows a dialog and a toast', async ({
  person,
}) => {
  const page = await person();
  page.expectErrors(/status of 404/);
  await page.goto('/no-such-page');
  await field(page, 'Search the subjects').fill('quadratics');
  await expectAccessible(page);
  await button(page, 'Search').click();
  await expect(link(page, 'Solving quadratics')).toBeVisible();
  await expect(page.locator('react-query-dev-tools')).toBeEmpty();

  await link(page, 'Design gallery').click();
  await button(page, 'Open a dialog').click();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Open a dialog')).toBeFocused();
  await button(page, 'Show a toast').click();
  await expect(page.getByRole('region', { name: 'Notifications' })).toHaveText('Saved');
});
