import { membersApi } from '#shared/members/api.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import {
  button,
  field,
  fill,
  heading,
  link,
  member,
  newEmail,
  openMailedLink,
  password,
  signIn,
} from '#tests/support/steps.ts';

const card = (page, name) => page.getByRole('region', { name, exact: true });
const expectText = (page, text) => expect(page.getByText(text).first()).toBeVisible();

async function confirm(page, email) {
  await openMailedLink(page, email, 'confirm-email');
  await button(page, 'Yes, that is my account').click();
  await link(page, 'Continue').click();
  await button(page, /Account menu/).click();
  await link(page, 'Your account').click();
}

test('a member changes their name, addresses and password, and signs out other devices', async ({
  person,
  site,
}) => {
  const student = await member(site);
  const signInElsewhere = () => site.client().call(membersApi.signIn, { login: student.email, password });
  const page = await person();
  page.expectErrors(/status of (422|500)/);
  await page.goto('/sign-in');
  await signIn(page, student.email);
  await expect(button(page, /Account menu/)).toBeVisible();
  await confirm(page, student.email);

  await field(page, 'First name').fill('Aroha');
  await page.route('**/update-name', (route) => route.fulfill({ status: 500, json: { errors: 'Broken' } }), {
    times: 1,
  });
  await button(page, 'Save name').click();
  await expectText(page, 'Something bad happened while updating name information!');
  await button(page, 'Save name').click();
  await expectText(page, 'Your name has been updated!');
  await expect(button(page, /Account menu/)).toContainText('AH');

  await button(page, 'Sign out Unknown device').click();
  await expect(card(page, 'Signed-in devices').getByRole('listitem')).toHaveText([/Chrome on .*This device/]);
  await signInElsewhere();

  const second = newEmail();
  await field(page, 'Another email address').fill(second);
  await button(page, 'Add address').click();
  await button(page, 'Send link again').click();
  await expectText(page, 'Link sent');
  await expectAccessible(page);
  await confirm(page, second);
  await button(page, 'Make primary').click();
  await button(page, `Remove ${student.email}`).click();
  await button(page, 'Remove address').click();
  await expect(card(page, 'Email').getByRole('listitem')).toHaveText([
    new RegExp(`${second}.*Primary contact`),
  ]);

  await button(page, 'Sign out all others').click();
  await expect(card(page, 'Signed-in devices').getByRole('listitem')).toHaveCount(1);

  await button(page, 'Change my password').click();
  await fill(page, {
    'Current password': 'not this',
    'New password': 'a better phrase',
    'New password again': 'a better phrase',
  });
  await button(page, 'Save password').click();
  await expect(field(page, 'Current password')).toBeFocused();
  await expectAccessible(page);
  await field(page, 'Current password').fill(password);
  await button(page, 'Save password').click();
  await expectText(page, 'Your password has been updated!');
});

test('a student gives NCEA details and withdraws them, and chooses their year, mail and sharing', async ({
  person,
  site,
}) => {
  await site.query(
    "insert into schools (name, town) values ('Ōtaki College', 'Ōtaki'), ('Rimu High', 'Ōtaki')",
  );
  const page = await person({ as: await member(site) });
  page.expectErrors(/status of 422/);
  await page.goto('/account');
  await button(page, 'Add NCEA details').click();
  const dialog = page.getByRole('dialog');
  await field(dialog, 'School').fill('otaki');
  await expect(dialog.getByRole('listbox').getByRole('option')).toHaveText([
    /^Ōtaki College/,
    /^Rimu High/,
    'My school is not listed',
  ]);
  await expectAccessible(page);
  for (const key of ['Escape', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(field(dialog, 'School')).toHaveValue('Rimu High');
  await expect(field(dialog, 'National Student Number')).toBeHidden();
  await fill(dialog, { Day: '5', Year: '2009' });
  await field(dialog, 'Month').selectOption('April');
  await field(dialog, 'Current year').selectOption('Year 12');
  await field(dialog, 'Māori').check();
  await button(dialog, 'Save NCEA details').click();
  await expect(dialog.getByRole('alert')).toContainText('Tick the box');
  await dialog.getByLabel('I agree').check();
  await button(dialog, 'Save NCEA details').click();
  await expectText(page, 'Your NCEA Details has been updated!');
  await expect(field(page, 'Current year')).toHaveValue('12');

  await page.getByLabel('Allow sharing').click();
  await expectText(page, 'Sharing is on');
  await field(page, 'Curriculum').selectOption('NCEA');
  await page.getByLabel('News from my classes').check();
  await expectAccessible(page);
  await page.reload();
  await expect(card(page, 'NCEA details')).toContainText(/Rimu High.*5 April 2009.*Māori/);
  await expect(field(page, 'Curriculum')).toHaveValue('ncea');
  await expect(page.getByLabel('News from my classes')).toBeChecked();
  await expect(page.getByLabel('Allow sharing')).toBeChecked();

  await button(page, 'Withdraw consent').click();
  await button(page, 'Erase my NCEA details').click();
  await expect(button(page, 'Add NCEA details')).toBeVisible();
});

test('on a phone, a student becomes a teacher', async ({ person, site }) => {
  const page = await person({ as: await member(site), width: 390 });
  await page.goto('/account');
  await field(page, 'Teacher').check();
  await button(page, 'Switch role').click();
  await expect(heading(page, 'Curriculum and year')).toBeHidden();
  await link(page, 'Get verified').click();
  await expect(heading(page, 'Get verified')).toBeVisible();
  await expectAccessible(page);
  await page.goto('/');
  await expect(page).toHaveURL('/classrooms');
});
