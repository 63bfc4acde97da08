import { billingApi } from '#shared/billing/api.ts';
import { staffBillingApi } from '#shared/billing/staff-api.ts';
import { rosterApi } from '#shared/classrooms/roster-api.ts';
import { testCards, testPaymentsApi } from '#shared/demo/test-payments.ts';
import { membersApi } from '#shared/members/api.ts';
import { buy, planIds } from '#tests/support/buying.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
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

const timer = (page) => page.getByRole('timer', { name: 'Free time left today' });

async function openPlan(page) {
  await page.goto('/');
  await button(page, /Account menu/).click();
  await link(page, 'Plan and payments').click();
}

async function skip(page, label) {
  await expect(button(page, label)).toBeVisible();
  await page.waitForLoadState();
  await Promise.all([page.waitForEvent('load'), button(page, label).click()]);
}

test('a student buys at the paywall, pays a failed renewal with a new card, stops, and keeps access to the end', async ({
  person,
  site,
}) => {
  const student = await member(site);
  const page = await person({ as: student });
  page.expectErrors(/402|409|ERR_FAILED/);
  const { id } = await student.call(membersApi.details);
  const today = new Date().toLocaleDateString('sv', { timeZone: 'Pacific/Auckland' });
  await site.query('insert into free_time values ($1, $2, 1800000, 0, true, null, false, null, null, 1)', [
    id,
    today,
  ]);

  await test.step('buying leads back to the same activity, with no timer', async () => {
    await page.goto('/standards/91261');
    await link(page, /^Practice:/).click();
    const activity = page.url();
    await link(page.getByRole('main'), 'Get unlimited time').click();
    await expectAccessible(page);
    await button(page, 'Choose Student monthly').click();
    await field(page, 'Declined').check();
    await button(page, 'Pay $19.00').click();
    await expect(page.getByRole('alert')).toHaveText('Your card was declined.');
    await expectAccessible(page);
    await field(page, 'Fails on renewal').check();
    await button(page, 'Pay $19.00').click();
    await expect(page.getByLabel('Your answer')).toBeVisible();
    expect(page.url()).toBe(activity);
    await expect(timer(page)).toBeHidden();
  });

  await test.step('a renewal fails, and a new card pays it', async () => {
    await openPlan(page);
    await skip(page, 'Skip to the period’s end');
    await page.goto('/');
    await expectAccessible(page);
    await button(page, 'Dismiss this reminder').click();
    await expect(page.getByText('We could not take $19.00')).toBeHidden();
    await openPlan(page);
    await button(page, 'Try Visa ending 0341 again').click();
    await expect(region(page, 'Failed payment')).toContainText('Your card was declined.');
    await expectAccessible(page);
    await button(page, 'Pay with a new card').click();
    await field(page, 'Needs authentication').check();
    await button(page, 'Save card and pay $19.00').click();
    await button(page, 'Approve').click();
    await expect(heading(page, 'Add a card')).toBeHidden();
    await button(page, 'Approve').click();
    await expect(region(page, 'Failed payment')).toBeHidden();
    await expect(region(page, 'Student monthly')).toContainText('Visa ending 3184');
    expect(await downloadFrom(button(page, /^Receipt/))).toMatch(/^%PDF/);
  });

  await test.step('auto-renew changes at once, and goes back if the call fails', async () => {
    const renews = field(page, 'Renew automatically');
    const asked = new Promise<{ abort(): Promise<void> }>(
      (resolve) => void page.route('**/auto-renew', resolve, { times: 1 }),
    );
    await renews.uncheck();
    await (await asked).abort();
    await expect(renews).toBeChecked();
    await renews.uncheck();
    await expect.poll(async () => (await student.call(billingApi.subscription)).autoRenew).toBe(false);
    await button(page, 'Reactivate').click();
    await expect(renews).toBeChecked();
  });

  await test.step('a stopped plan lasts to the end of its period', async () => {
    await button(page, 'Stop my plan').click();
    await expect(region(page, 'Student monthly')).toContainText(/Stopped.*Ends/);
    await skip(page, 'Skip a week');
    expect((await student.call(membersApi.details)).hasPremiumAccess).toBe(true);
    await skip(page, 'Skip to the period’s end');
    await expect(region(page, 'Your plan')).toContainText('free plan');
    await page.goto('/');
    await expect(timer(page)).toBeVisible();
  });
});

test("a teacher's trial seats a class, they choose who has the seats, and it lapses", async ({
  person,
  site,
}) => {
  const [{ teacher, id, url }, staff] = [await teacherWithClass(site), await demoClient(site, 'staff')];
  const seats = (count) =>
    staff.call(staffBillingApi.savePlan, {
      id: planIds.basic,
      name: 'Teacher Basic',
      price: '49',
      seats: count,
      isOnSale: true,
    });
  await site.query('insert into teachers (member_id, school_id, verified_at) values ($1, 1, now())', [
    (await teacher.call(membersApi.details)).id,
  ]);
  for (const firstName of ['Ana', 'Ben', 'Cara'])
    await teacher.call(rosterApi.addStudent, { id, firstName, lastName: 'Trial' });
  await seats(2);
  const page = await person({ as: teacher });
  const row = (name) => page.getByRole('row', { name });

  await page.goto(`${url}?tab=students`);
  await link(page, 'Get seats').click();
  await button(page, /^Start the free trial/).click();
  await expect(region(page, 'Teacher Basic')).toContainText(/Free trial.*2 of 2 taken/);
  await button(page, 'Choose who has a seat').click();
  await page.getByLabel('Ana Trial').uncheck();
  await page.getByLabel('Cara Trial').check();
  await expectAccessible(page);
  await button(page, 'Seat 2 of 2').click();
  await expect(page.getByText('Seats saved')).toBeVisible();
  await page.goto(`${url}?tab=students`);
  await expect(row(/Cara/)).toContainText('Seat');
  await expect(row(/Ana/)).toContainText('Free time');

  await openPlan(page);
  await skip(page, 'Skip to the period’s end');
  await page.goto(`${url}?tab=students`);
  await expect(row(/Cara/)).toContainText('Free time');
  await link(page, 'Get seats').click();
  await expect(button(page, 'Choose Teacher Basic')).toBeVisible();
  await expect(button(page, /^Start the free trial/)).toBeHidden();
  await seats(150);
});

test('staff edit a plan and make codes, and a student who redeems one is warned before paying', async ({
  person,
  site,
}) => {
  const staff = await person({ as: await demoClient(site, 'staff') });
  await staff.goto('/');
  await link(staff, 'Staff').click();
  await link(staff, 'Plans and codes').click();
  await button(staff, 'Edit Teacher Plus').click();
  await fill(staff, { 'Price a month': '135.50' });
  await button(staff, 'Save plan').click();
  await expect(region(staff, 'Plans')).toContainText('$135.50 a month');
  await button(staff, 'Make codes').click();
  await fill(staff, { 'What they are for': 'Open day', 'Sponsor (optional)': 'Example Trust' });
  await expectAccessible(staff);
  await button(staff.getByRole('dialog'), 'Make codes').click();
  const [code] = /\w{6}-\w{6}/.exec(await downloadFrom(button(staff, 'Download the codes of Open day')))!;

  const page = await person({ as: await member(site), width: 390 });
  await page.goto('/pricing');
  await fill(page, { Code: code.toLowerCase() });
  await button(page, 'Redeem').click();
  await expect(page.getByText(/unlimited time until .*thanks to Example Trust/)).toBeVisible();
  await button(page, 'Choose Student yearly').click();
  await expect(page.getByRole('dialog')).toContainText('A code gives you unlimited time');

  await button(staff, 'Withdraw Open day').click();
  await button(staff.getByRole('dialog'), 'Withdraw').click();
  await expect(region(staff, 'Redeem codes')).toContainText(/1 of 20 uses taken.*Expired/);
});

test('the production card form takes a decline, a success and a bank’s check, and sends us no number', async ({
  person,
  site,
}) => {
  await site.restartWith({ STRIPE_PUBLIC_KEY: 'pk_test_journey' });
  const student = await member(site);
  await buy(student);
  const page = await person({ as: student });
  page.expectErrors(/Left the site: https:\/\/js\.stripe\.com\//);
  const sent: string[] = [];
  page.on('request', (request) => sent.push(request.url() + request.postData()));
  await page.route('https://js.stripe.com/**', (route) =>
    route.fulfill({ path: 'tests/support/stripe-js.js' }),
  );
  await page.exposeFunction('askStripe', ({ number = '', ...asked }) =>
    student.call(testPaymentsApi.confirm, {
      ...asked,
      card: Object.keys(testCards).find((name) => number.endsWith(testCards[name].lastDigits)),
    }),
  );
  async function save(number) {
    await fill(page, { 'Card number': number });
    await button(page, 'Save card').click();
  }

  await openPlan(page);
  await expect(region(page, 'Test payments')).toBeHidden();
  expect(sent.join()).not.toContain('stripe.com');
  await button(page, 'Add a card').click();
  await save('4000000000000002');
  await expect(page.getByRole('alert')).toHaveText('Your card has been declined.');
  await expectAccessible(page);
  await save('4000000000000341');
  await expect(region(page, 'Cards')).toContainText('Visa ending 0341');
  await button(page, 'Add a card').click();
  await save('4000002760003184');
  await button(page, 'Complete 3-D Secure').click();
  await button(page, 'Make default: Visa ending 3184').click();
  await button(page, 'Remove Visa ending 0341').click();
  await button(page, 'Remove card').click();
  await expect(region(page, 'Cards').getByRole('listitem')).toHaveText([/3184.*Default/, /4242/]);

  await button(page, 'Change to Student yearly').click();
  await button(page, 'Pay $130.00').click();
  await button(page, 'Complete 3-D Secure').click();
  await expect(region(page, 'Student yearly')).toContainText('Active');
  expect(sent.join()).not.toMatch(/40000\d{11}/);
});
