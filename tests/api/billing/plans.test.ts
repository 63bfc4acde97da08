import { beforeEach, expect, test } from 'vitest';
import { faults } from '#server/demo/stripe/faults.ts';
import { billingApi as api } from '#shared/billing/api.ts';
import { checkoutReturnUrl } from '#shared/billing/urls.ts';
import { testPaymentsApi } from '#shared/demo/test-payments.ts';
import { day } from '#shared/kit/dates.ts';
import {
  addCard,
  buy,
  failRenewal,
  hasAccess,
  moveOn,
  pay,
  paymentsOf,
  planIds,
} from '#tests/support/buying.ts';
import { newClass, redeemSlip } from '#tests/support/classes.ts';
import { newStudent, newTeacher, passTimeFor } from '#tests/support/people.ts';
import { pagesOf } from '#tests/support/read-pdf.ts';
import { changeSettings, stopClockAt } from '#tests/support/site.ts';
import { atStripe, mailTo } from './at-stripe.ts';

// These rules must hold without any webhook, which have their own tests.
beforeEach(() => void (faults.dropsWebhooks = true));

test('a plan is bought at our price, and returns the student to where they were, but never to another site', async () => {
  const student = await newStudent();
  const open = (returnTo) => student.call(api.checkout, { planId: planIds.monthly, returnTo, cents: 1 });
  await open('//elsewhere.example');
  const { url } = await student.call(testPaymentsApi.pay, {
    ...(await open('/activities/1')),
    card: 'succeeds',
  });

  expect((await student.fetch(url)).headers.get('location')).toBe('/activities/1');
  expect(
    (await student.fetch(`${checkoutReturnUrl}?returnTo=//elsewhere.example`)).headers.get('location'),
  ).toBe('/account/billing');
  expect(await student.call(api.currentPlan)).toMatchObject({
    plan: { name: 'Student monthly' },
    hasPremiumAccess: true,
  });
  expect(await paymentsOf(student)).toEqual(['paid 1900']);
});

test('the return address alone, or after a declined card, grants nothing', async () => {
  const student = await newStudent();

  expect(await pay(student, planIds.monthly, 'declined')).toEqual({ status: 'declined' });
  expect(await student.page(`${checkoutReturnUrl}?session_id=cs_paid`)).toContain(
    'not heard about a payment',
  );
  expect(await hasAccess(student)).toBe(false);
});

test('checkouts opened at once in two tabs buy one plan', async () => {
  const student = await newStudent();
  const opened = await Promise.all(
    [planIds.monthly, planIds.yearly].map((planId) => student.attempt(api.checkout, { planId })),
  );
  for (const { body } of opened) await student.attempt(testPaymentsApi.pay, { ...body, card: 'succeeds' });

  expect(await atStripe(student, 'charge')).toHaveLength(1);
  expect(await student.statusOf(api.checkout, { planId: planIds.yearly })).toBe(409);
});

test('a plan is only for its kind of member, never for a managed account, and not sold without the timer', async () => {
  const classroom = await newClass();
  await classroom.upload(['Ana,Fifita']);
  const [managed, student] = [await redeemSlip((await classroom.slips())[0]!), await newStudent()];
  const buying = (member, planId) => member.statusOf(api.checkout, { planId });

  expect([await buying(managed, planIds.monthly), await managed.statusOf(api.setUpCard)]).toEqual([403, 403]);
  expect([
    await buying(student, planIds.basic),
    await buying(classroom.teacher, planIds.monthly),
    await buying(student, 99),
  ]).toEqual([403, 403, 404]);
  changeSettings({ PAYWALL: 'off' });
  expect(await buying(student, planIds.monthly)).toBe(409);
  expect(await student.page('/pricing')).toContain('nothing to pay');
});

test('production without keys sells nothing, and has no stand-in', async () => {
  const student = await newStudent();
  const { sessionId } = await student.call(api.checkout, { planId: planIds.monthly });
  changeSettings({ mode: 'production' });

  expect(await student.statusOf(api.checkout, { planId: planIds.monthly })).toBe(409);
  expect(await student.statusOf(testPaymentsApi.pay, { sessionId, card: 'succeeds' })).toBe(404);
  expect(await student.page('/pricing')).toMatch(/does not sell plans.*redeem-code/s);
});

test('a stopped plan lasts to the end of its period and no longer, and can be reactivated until then', async () => {
  stopClockAt('2027-03-01T00:00:00Z');
  const student = await newStudent();
  const { id: subscriptionId, periodEndsAt } = await buy(student);

  expect(periodEndsAt).toBe('2027-04-01T00:00:00.000Z');
  expect(await student.call(api.stop, { subscriptionId })).toEqual({ id: subscriptionId, autoRenew: false });
  expect(await student.call(api.reactivate, { subscriptionId })).toMatchObject({ autoRenew: true });
  await student.call(api.setAutoRenew, { subscriptionId, autoRenew: false });
  await passTimeFor([student], 31 * day - 1000);
  expect(await hasAccess(student)).toBe(true);
  await passTimeFor([student], 1000);
  expect(await hasAccess(student)).toBe(false);
  expect(await student.statusOf(api.reactivate, { subscriptionId })).toBe(409);
  expect([await student.call(api.subscription), await paymentsOf(student)]).toEqual([null, ['paid 1900']]);
});

test('a failed renewal keeps access for 7 days, with one mail and a banner that can be dismissed', async () => {
  const student = await newStudent();
  const { id } = await failRenewal(student);
  expect(await student.page('/dashboard')).toContain('could not take $19.00');
  await student.call(api.dismissFailure, { id });
  await moveOn(student, 6);

  expect(await student.page('/dashboard')).not.toContain('could not take');
  expect(await student.call(api.paymentInfo)).toMatchObject({
    failedPaymentBannerId: null,
    failedPayment: { id, hasAccess: true },
  });
  expect(await hasAccess(student)).toBe(true);
  await moveOn(student, 1);
  expect(await hasAccess(student)).toBe(false);
  expect(await mailTo(student, /did not go through/)).toHaveLength(1);
});

test('a new card pays a failed renewal once, however often it is retried, and later renewals use it', async () => {
  const student = await newStudent();
  const { id } = await failRenewal(student);
  expect(await student.attempt(api.retryPayment, { id })).toMatchObject({
    status: 409,
    body: { errors: 'Your card was declined.' },
  });
  const cardId = await addCard(student);
  await Promise.all([1, 2, 3].map(() => student.call(api.retryPayment, { id })));
  await moveOn(student);

  expect(await atStripe(student, 'charge')).toHaveLength(3);
  expect(await paymentsOf(student)).toEqual(['paid 1900', 'paid 1900', 'paid 1900']);
  expect(await student.call(api.paymentInfo)).toMatchObject({ paymentMethodId: cardId, failedPayment: null });
});

test('a retry that the bank wants to check is paid only after that check', async () => {
  const student = await newStudent();
  await buy(student, planIds.monthly, 'needs-authentication');
  await moveOn(student);
  const { clientSecret } = await student.call(
    api.retryPayment,
    (await student.call(api.paymentInfo)).failedPayment,
  );

  expect((await paymentsOf(student))[0]).toBe('failed 1900');
  await student.call(testPaymentsApi.confirm, { clientSecret, isAuthenticated: true });
  await student.call(api.refresh);
  expect((await paymentsOf(student))[0]).toBe('paid 1900');
});

test('an unpaid plan ends at once when it is stopped, or when a new one takes its place', async () => {
  const [stopper, returner] = [await newStudent(), await newStudent()];
  const { id } = await failRenewal(stopper);
  await stopper.call(api.stop, { subscriptionId: (await stopper.call(api.subscription)).id });
  await failRenewal(returner);
  await moveOn(returner, 8);
  await buy(returner, planIds.yearly);

  expect([await hasAccess(stopper), await stopper.statusOf(api.retryPayment, { id })]).toEqual([false, 409]);
  expect(await paymentsOf(returner)).toEqual(['paid 14900', 'cancelled 1900', 'paid 1900']);
});

test('a change of plan costs what was shown, once, and a change back leaves credit', async () => {
  stopClockAt('2027-04-01T00:00:00Z');
  const student = await newStudent();
  await buy(student);
  await passTimeFor([student], 15 * day);
  const planId = planIds.yearly;

  expect(await student.call(api.quoteChange, { planId })).toEqual({
    dueCents: 13_950,
    creditCents: 0,
    renewsAt: '2028-04-16T00:00:00.000Z',
  });
  expect(await student.statusOf(api.changePlan, { planId, shownCents: 1900 })).toBe(409);
  await Promise.all([1, 2].map(() => student.attempt(api.changePlan, { planId, shownCents: 13_950 })));
  expect(await paymentsOf(student)).toEqual(['paid 13950', 'paid 1900']);
  expect(await student.call(api.quoteChange, { planId: planIds.monthly })).toMatchObject({
    dueCents: 0,
    creditCents: 13_000,
  });
  await student.call(api.changePlan, { planId: planIds.monthly, shownCents: 0 });
  await moveOn(student);
  expect([await hasAccess(student), (await paymentsOf(student)).length]).toEqual([true, 2]);
});

test('a declined change leaves the plan as it was, and works with another card', async () => {
  const student = await newStudent();
  await buy(student, planIds.monthly, 'fails-on-renewal');
  const change = { planId: planIds.yearly, shownCents: 14_900 };

  expect((await student.attempt(api.changePlan, change)).body.errors).toContain('declined');
  await student.call(api.setDefaultCard, { cardId: await addCard(student) });
  expect(await student.call(api.paymentInfo)).toMatchObject({
    plan: { period: 'month' },
    failedPayment: null,
  });
  await student.call(api.changePlan, change);
  expect((await student.call(api.currentPlan)).plan.period).toBe('year');
});

test("a renewing plan's last card stays, and removing the default passes that on", async () => {
  const student = await newStudent();
  await buy(student);
  const { paymentMethodId: first } = await student.call(api.paymentInfo);

  expect(await student.statusOf(api.removeCard, { cardId: first })).toBe(409);
  const second = await addCard(student, 'needs-authentication');
  expect((await student.call(api.paymentInfo)).paymentMethodId).toBe(first);
  expect((await student.call(api.removeCard, { cardId: first })).cards).toMatchObject([
    { id: second, lastDigits: '3184', isDefault: true },
  ]);
});

test("nobody can touch another member's plan, cards or payments", async () => {
  const [owner, stranger] = [await newStudent(), await newStudent()];
  const { id } = await failRenewal(owner);
  const before = await owner.call(api.paymentInfo);
  const own = await failRenewal(stranger);
  const input = {
    id,
    subscriptionId: before.subscriptionId,
    autoRenew: false,
    cardId: before.paymentMethodId,
    paymentMethodId: before.paymentMethodId,
  };
  const {
    stop,
    reactivate,
    setAutoRenew,
    addCard: add,
    setDefaultCard,
    removeCard,
    retryPayment,
    dismissFailure,
    receipt,
  } = api;

  for (const call of [
    stop,
    reactivate,
    setAutoRenew,
    add,
    setDefaultCard,
    removeCard,
    retryPayment,
    dismissFailure,
    receipt,
  ])
    expect([call.path, await stranger.statusOf(call, input)]).toEqual([call.path, 404]);
  expect(await stranger.statusOf(retryPayment, { ...input, id: own.id })).toBe(404);
  expect(await owner.call(api.paymentInfo)).toEqual(before);
});

test('a receipt has the seller, buyer, date and GST, and an unpaid invoice has none', async () => {
  const teacher = await newTeacher({ firstName: 'Tāne' });
  await failRenewal(teacher, planIds.plus);
  const [failed, paid] = (await teacher.call(api.paymentInfo)).payments;
  changeSettings({ SELLER_NAME: 'Example Learning Ltd', GST_NUMBER: '123-456-789' });
  const [text] = pagesOf(await teacher.download(api.receipt, paid));

  for (const fact of [
    'Example Learning Ltd',
    '123-456-789',
    'Tāne Whitiora',
    'Teacher Plus',
    '$129.00',
    '$16.83',
  ])
    expect(text).toContain(fact);
  expect(text).toMatch(/\d+ \w+ 20\d\d/);
  expect(await teacher.statusOf(api.receipt, failed)).toBe(404);
});

test('a yearly plan is announced once before each renewal, and a monthly one is not', async () => {
  const [yearly, monthly] = [await newStudent(), await newStudent()];
  await buy(yearly, planIds.yearly);
  await buy(monthly);
  await moveOn(monthly, 25);
  const counts: number[] = [];
  for (const days of [345, 10, 1, 20, 345]) {
    await moveOn(yearly, days);
    counts.push((await mailTo(yearly, /renews soon/)).length);
  }

  expect(counts).toEqual([0, 1, 1, 1, 2]);
  expect((await mailTo(yearly, /renews soon/))[0]).toContain('$149.00');
  expect(await mailTo(monthly, /renews/)).toEqual([]);
});

async function refundUpgrade(member, fromId, planId) {
  await buy(member, fromId);
  await moveOn(member, 10);
  const before = await member.call(api.subscription);
  const { dueCents } = await member.call(api.quoteChange, { planId });
  await member.call(api.changePlan, { planId, shownCents: dueCents });
  await member.call(testPaymentsApi.reverse, { how: 'refund' });
  await member.call(api.refresh);
  expect((await paymentsOf(member))[0]).toMatch(/^refunded/);
  return before;
}

test('refunding only an upgrade leaves the seats, since the month’s first payment stands', async () => {
  const teacher = await newTeacher();
  await refundUpgrade(teacher, planIds.basic, planIds.plus);

  expect(await teacher.call(api.currentPlan)).toMatchObject({
    subscription: { state: 'active' },
    seats: { source: 'plan' },
  });
});

test('refunding a change to yearly leaves the month that was paid for, and no more', async () => {
  const student = await newStudent();
  const { periodEndsAt } = await refundUpgrade(student, planIds.monthly, planIds.yearly);

  expect(await student.call(api.subscription)).toMatchObject({ state: 'reversed', keptUntil: periodEndsAt });
  expect(await hasAccess(student)).toBe(true);
  await moveOn(student, 22);
  expect(await hasAccess(student)).toBe(false);
});
