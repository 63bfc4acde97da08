import { expect, onTestFinished, test } from 'vitest';
import { faults } from '#server/demo/stripe/faults.ts';
import { billingApi } from '#shared/billing/api.ts';
import { staffBillingApi as api } from '#shared/billing/staff-api.ts';
import { day } from '#shared/kit/dates.ts';
import { membersApi } from '#shared/members/api.ts';
import { demoAccounts, demoPassword } from '#shared/members/demo.ts';
import { buy, hasAccess, moveOn, paymentsOf, planIds } from '#tests/support/buying.ts';
import { newStudent, newVerifiedTeacher, passTimeFor, signedIn } from '#tests/support/people.ts';
import { stopClockAt } from '#tests/support/site.ts';

const asStaff = () => signedIn(demoAccounts.staff.login, demoPassword);
const terms = { name: 'Open day', count: 2, days: 30, useLimit: 1, lastDay: '2099-01-01' };

async function newBatch(changes = {}) {
  const staff = await asStaff();
  const { id } = await staff.call(api.makeBatch, { ...terms, ...changes });
  return { id, staff, codes: (await staff.call(api.codes, { id })).match(/\w{6}-\w{6}/g) };
}

const refusalOf = async (member, code) =>
  (await member.attempt(billingApi.redeem, { code })).body.errors?.code;

test("a code forgives case and spaces, lasts its days, and marks AUT's students for as long", async () => {
  const { codes } = await newBatch({ sponsor: 'AUT' });
  const student = await newStudent();
  const standing = async () => [
    await hasAccess(student),
    (await student.call(membersApi.details)).sponsoredByAUT,
  ];

  expect(
    await student.call(billingApi.redeem, { code: ` ${codes[0].toLowerCase().replace('-', '  ')} ` }),
  ).toMatchObject({ sponsor: 'AUT' });
  await passTimeFor([student], 29 * day);
  expect(await standing()).toEqual([true, true]);
  await passTimeFor([student], 2 * day);
  expect(await standing()).toEqual([false, false]);
});

test("a member uses one code of a batch, and another batch's days follow on", async () => {
  stopClockAt('2027-05-01T00:00:00Z');
  const [first, second, student] = [
    await newBatch(),
    await newBatch({ sponsor: 'Another' }),
    await newStudent(),
  ];
  await student.call(billingApi.redeem, { code: first.codes[0] });

  expect(await refusalOf(student, first.codes[1])).toContain('already used');
  expect((await student.call(billingApi.redeem, { code: second.codes[0] })).endsAt).toBe(
    '2027-06-30T00:00:00.000Z',
  );
  expect((await student.call(membersApi.details)).sponsoredByAUT).toBe(false);
});

test('a race for a code never takes more than its uses', async () => {
  const {
    id,
    staff,
    codes: [code],
  } = await newBatch({ count: 1, useLimit: 2 });
  const students = await Promise.all([1, 2, 3, 4, 5, 6].map(() => newStudent()));
  await Promise.all(students.map((student) => refusalOf(student, code)));

  expect((await Promise.all(students.map(hasAccess))).filter(Boolean)).toHaveLength(2);
  expect((await staff.call(api.batches)).find((batch) => batch.id === id)).toMatchObject({
    count: 1,
    uses: 2,
  });
});

test('a code works to the end of its last day in Auckland, or until it is withdrawn', async () => {
  stopClockAt('2027-05-01T11:59:00Z');
  const [dated, withdrawn] = [await newBatch({ lastDay: '2027-05-01' }), await newBatch()];
  const [early, late] = [await newStudent(), await newStudent()];
  await withdrawn.staff.call(api.withdrawBatch, { id: withdrawn.id });

  expect(await refusalOf(early, dated.codes[0])).toBeUndefined();
  stopClockAt('2027-05-01T12:00:00Z');
  expect([await refusalOf(late, dated.codes[1]), await refusalOf(late, withdrawn.codes[0])]).toEqual([
    'That code has expired.',
    'That code has expired.',
  ]);
});

test('ten wrong codes in a minute are the limit, even at once', async () => {
  const student = await newStudent();
  const statuses = await Promise.all(
    Array.from({ length: 12 }, (_, guess) => student.statusOf(billingApi.redeem, { code: `guess ${guess}` })),
  );

  expect(statuses.filter((status) => status === 429)).toHaveLength(2);
});

test('a new price is for new buyers only, and a plan off sale cannot be bought', async () => {
  faults.dropsWebhooks = true;
  const [staff, earlier, later] = [await asStaff(), await newStudent(), await newStudent()];
  const edit = (changes) =>
    staff.attempt(api.savePlan, {
      id: planIds.monthly,
      name: 'Student monthly',
      price: '19',
      isOnSale: true,
      ...changes,
    });
  onTestFinished(async () => {
    await edit({});
  });
  await buy(earlier);
  await edit({ price: '$21.50' });
  await buy(later);
  await moveOn(earlier);

  expect([await paymentsOf(earlier), await paymentsOf(later)]).toEqual([
    ['paid 1900', 'paid 1900'],
    ['paid 2150'],
  ]);
  for (const wrong of [{ price: '0.50' }, { price: 'free' }, { price: '19.999' }, { seats: 5 }])
    expect((await edit(wrong)).status).toBe(422);
  await edit({ isOnSale: false });
  expect((await staff.call(api.plans))[0].isOnSale).toBe(false);
  expect(await (await newStudent()).statusOf(billingApi.checkout, { planId: planIds.monthly })).toBe(404);
});

test('only staff see or change plans and codes, and a batch must make sense', async () => {
  const [teacher, { id, staff }] = [await newVerifiedTeacher(), await newBatch()];

  for (const call of Object.values(api)) expect(await teacher.statusOf(call, { ...terms, id })).toBe(403);
  expect((await teacher.fetch('/staff/plans')).status).toBe(403);
  for (const wrong of [{ count: 5001 }, { days: 0 }, { lastDay: '2020-01-01' }, { name: ' ' }])
    expect(await staff.statusOf(api.makeBatch, { ...terms, ...wrong })).toBe(422);
});
