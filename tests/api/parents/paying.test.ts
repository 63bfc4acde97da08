import { expect, test } from 'vitest';
import { domains } from '#server/domains/index.ts';
import { dataApi } from '#shared/account/data-api.ts';
import { billingApi } from '#shared/billing/api.ts';
import { testPaymentsApi } from '#shared/demo/test-payments.ts';
import { day } from '#shared/kit/dates.ts';
import { familyApi, parentApi } from '#shared/parents/api.ts';
import { atStripe, eventually } from '#tests/api/billing/at-stripe.ts';
import { buy, hasAccess, moveOn, paymentsOf, planIds } from '#tests/support/buying.ts';
import { parentOf } from '#tests/support/parents.ts';
import { newStudent, password } from '#tests/support/people.ts';
import { passTime } from '#tests/support/site.ts';

async function buyFor(parent, { id }, planId = planIds.monthly, card = 'succeeds') {
  const { sessionId } = await parent.call(parentApi.checkout, { id, planId });
  const { url } = await parent.call(testPaymentsApi.pay, { sessionId, card });
  expect((await parent.fetch(url)).headers.get('location')).toBe(`/dashboard?child=${id}`);
}

/** Oldest first. */
const renewals = async (parent) =>
  (await atStripe(parent, 'subscription')).map((each) => !each.cancel_at_period_end).toReversed();

async function payingForTwo() {
  const [mere, tama] = [await newStudent(), await newStudent({ firstName: 'Tama' })];
  const parent = await parentOf(mere, tama);
  await buyFor(parent, mere);
  await buyFor(parent, tama, planIds.yearly);
  return { parent, mere, tama };
}

test('a parent pays for two children, who get the access while the parent gets the receipts', async () => {
  const { parent, mere, tama } = await payingForTwo();
  const { payments } = await parent.call(billingApi.paymentInfo);

  expect([await hasAccess(mere), await hasAccess(tama), await paymentsOf(mere)]).toEqual([true, true, []]);
  expect(await mere.call(billingApi.currentPlan)).toMatchObject({
    plan: null,
    coverage: [{ source: 'parent' }],
  });
  expect(payments).toMatchObject([
    { cents: 14_900, description: expect.stringMatching(/for Tama$/) },
    { cents: 1900, description: expect.stringMatching(/for Mere$/) },
  ]);
  expect(await parent.statusOf(billingApi.receipt, { id: payments[0].id })).toBe(200);
  expect(await tama.statusOf(billingApi.receipt, { id: payments[0].id })).toBe(404);
  expect(
    await parent.statusOf(parentApi.checkout, { id: mere.id, planId: planIds.yearly, acceptCovered: true }),
  ).toBe(409);

  await parent.call(parentApi.setAutoRenew, { id: mere.id, autoRenew: false });
  expect([await renewals(parent), await hasAccess(mere)]).toEqual([[false, true], true]);
  await parent.call(parentApi.setAutoRenew, { id: mere.id, autoRenew: true });
  expect(await renewals(parent)).toEqual([true, true]);
});

test('a child who is covered is pointed out first, and only student plans are sold', async () => {
  const student = await newStudent();
  const parent = await parentOf(student);
  await buy(student);
  const wanted = { id: student.id, planId: planIds.monthly };

  expect(await parent.attempt(parentApi.checkout, wanted)).toMatchObject({
    status: 409,
    body: { errors: expect.stringContaining('their own plan') },
  });
  expect(await parent.statusOf(parentApi.checkout, { ...wanted, acceptCovered: true })).toBe(200);
  expect(
    await parent.statusOf(parentApi.checkout, { ...wanted, planId: planIds.basic, acceptCovered: true }),
  ).toBe(403);
  expect(await parent.statusOf(parentApi.setAutoRenew, { id: student.id, autoRenew: false })).toBe(409);
});

test('ending a link stops that one plan for good, and the child keeps what was paid for', async () => {
  const { parent, mere, tama } = await payingForTwo();
  const { id: subscriptionId } = (await parent.call(parentApi.overview)).children[0].paid;
  await mere.call(familyApi.unlink, { id: parent.id });

  await eventually(async () => expect(await renewals(parent)).toEqual([false, true]));
  expect(await hasAccess(mere)).toBe(true);
  expect(await parent.statusOf(billingApi.reactivate, { subscriptionId })).toBe(409);
  await moveOn(parent, 32);
  expect([await hasAccess(mere), await hasAccess(tama)]).toEqual([false, true]);
});

test('ending a link closes a checkout that was left open', async () => {
  const student = await newStudent();
  const parent = await parentOf(student);
  await parent.call(parentApi.checkout, { id: student.id, planId: planIds.monthly });
  await student.call(familyApi.unlink, { id: parent.id });
  await eventually(async () =>
    expect(await atStripe(parent, 'checkout.session')).toMatchObject([{ status: 'expired' }]),
  );
});

test('deleting a child’s account stops their plan, even if it was restarted during the wait', async () => {
  const { parent, mere } = await payingForTwo();
  await mere.call(dataApi.requestDeletion, { confirmation: password });
  await eventually(async () =>
    expect((await parent.call(parentApi.overview)).children[0].paid.autoRenew).toBe(false),
  );
  await parent.call(parentApi.setAutoRenew, { id: mere.id, autoRenew: true });
  passTime(15 * day);
  await domains
    .flatMap(({ jobs = [] }) => jobs)
    .find(({ name }) => name.startsWith('erase'))!
    .run({} as never);
  await eventually(async () => expect(await renewals(parent)).toEqual([false, true]));
});

test('a failed renewal is put to the parent as their child’s', async () => {
  const student = await newStudent();
  const parent = await parentOf(student);
  await buyFor(parent, student, planIds.monthly, 'fails-on-renewal');
  await moveOn(parent);
  expect(await parent.page('/dashboard')).toContain('to renew your child’s plan');
  expect(await hasAccess(student)).toBe(true);
});
