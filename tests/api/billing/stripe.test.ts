import { expect, test } from 'vitest';
import { runSiteCommand } from '#server/cli/site-commands.ts';
import { faults } from '#server/demo/stripe/faults.ts';
import { recall } from '#server/demo/stripe/records.ts';
import { deliver, payloadOf } from '#server/demo/stripe/webhooks.ts';
import { reconcileJob } from '#server/domains/billing/index.ts';
import { domains } from '#server/domains/index.ts';
import { runSql } from '#server/platform/db/index.ts';
import { readSettings } from '#server/platform/settings.ts';
import { dataApi } from '#shared/account/data-api.ts';
import { billingApi as api } from '#shared/billing/api.ts';
import { webhookPath } from '#shared/billing/urls.ts';
import { testPaymentsApi } from '#shared/demo/test-payments.ts';
import { day } from '#shared/kit/dates.ts';
import { addCard, buy, failRenewal, hasAccess, pay, paymentsOf, planIds } from '#tests/support/buying.ts';
import { auditTrail, newStudent, passTimeFor, password, visitor } from '#tests/support/people.ts';
import { production } from '#tests/support/production.ts';
import { passTime } from '#tests/support/site.ts';
import { atStripe, eventually } from './at-stripe.ts';

test('a webhook gives access to a buyer who never came back', async () => {
  const student = await newStudent();
  await pay(student);

  await eventually(async () => expect(await hasAccess(student)).toBe(true));
});

test('events that come out of order, or twice at once, have one effect: what Stripe says now', async () => {
  faults.dropsWebhooks = true;
  const student = await newStudent();
  await pay(student);
  const [subscription] = await atStripe(student, 'subscription');
  const updated = payloadOf({ type: 'customer.subscription.updated', object: subscription! });
  const created = payloadOf({
    type: 'customer.subscription.created',
    object: { ...subscription!, status: 'incomplete' },
  });
  const replies = [...(await Promise.all([deliver(updated), deliver(updated)])), await deliver(created)];
  const readings = async () =>
    (await runSql('select reading_stored as count from customers where member_id = $1', [student.id])).rows;

  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
  // One reading opened the checkout, and each event has one more.
  await eventually(async () => expect(await readings()).toEqual([{ count: 3 }]));
  expect(await student.call(api.subscription)).toMatchObject({ state: 'active' });
  expect((await auditTrail(student.id)).filter(({ action }) => action === 'access.granted')).toHaveLength(1);
});

test('a webhook with no signature, a wrong one or no body is refused and not recorded', async () => {
  const body = JSON.stringify({ id: 'evt_unsigned', type: 'invoice.paid', data: { object: {} } });
  const post = (options) => visitor().fetch(webhookPath, { method: 'POST', ...options });
  const signature = `t=${Math.floor(Date.now() / 1000)},v1=${'0'.repeat(64)}`;
  const replies = [
    await post({ body }),
    await post({ body, headers: { 'stripe-signature': signature } }),
    await post({}),
  ];

  expect(replies.map(({ status }) => status)).toEqual([400, 400, 400]);
  expect((await runSql("select from stripe_events where id = 'evt_unsigned'")).rowCount).toBe(0);
});

test('the daily job finds what no webhook told us', async () => {
  faults.dropsWebhooks = true;
  const student = await newStudent();
  await pay(student);
  expect(await hasAccess(student)).toBe(false);
  await reconcileJob.run({});

  await eventually(async () => expect(await hasAccess(student)).toBe(true));
});

test('a dispute suspends access until it is won, a part refund leaves it, and a full refund ends it', async () => {
  const student = await newStudent();
  await buy(student);
  const after = async (how, expected) => {
    await student.call(testPaymentsApi.reverse, { how });
    await eventually(async () => {
      const [{ state, refundedCents }] = (await student.call(api.paymentInfo)).payments;
      expect([state, refundedCents, await hasAccess(student)]).toEqual(expected);
    });
  };

  await after('dispute', ['disputed', 0, false]);
  await after('win-dispute', ['paid', 0, true]);
  await after('part-refund', ['paid', 950, true]);
  await after('refund', ['refunded', 1900, false]);
  expect(await student.call(api.subscription)).toMatchObject({ state: 'reversed' });
});

test('while Stripe is down the member is told, their pages work, and access outlasts the renewal date', async () => {
  faults.dropsWebhooks = true;
  const student = await newStudent();
  const { id: subscriptionId } = await buy(student);
  faults.isDown = true;
  await passTimeFor([student], 33 * day);

  expect(await student.attempt(api.stop, { subscriptionId })).toMatchObject({
    status: 503,
    body: { errors: expect.stringContaining('not answering') },
  });
  expect(await student.call(api.subscription)).toMatchObject({ autoRenew: true });
  expect([await hasAccess(student), (await student.fetch('/account/billing')).status]).toEqual([true, 200]);
});

test('a payment whose reply is lost is charged once, whatever the SDK and the member then repeat', async () => {
  faults.dropsWebhooks = true;
  const student = await newStudent();
  const { id } = await failRenewal(student);
  await addCard(student);
  faults.losesReplies = true;
  await student.call(api.retryPayment, { id });
  await student.call(api.retryPayment, { id });

  expect(await paymentsOf(student)).toEqual(['paid 1900', 'paid 1900']);
  expect(await atStripe(student, 'charge')).toHaveLength(2);
});

test('deleting an account stops its plan renewing, then cancels it, and keeps the payments', async () => {
  const student = await newStudent();
  const { id } = await buy(student, planIds.yearly);
  await student.call(dataApi.requestDeletion, { confirmation: password });
  await eventually(async () => expect((await student.call(api.subscription)).autoRenew).toBe(false));
  passTime(15 * day);
  await domains
    .flatMap(({ jobs = [] }) => jobs)
    .find(({ name }) => name.startsWith('erase'))!
    .run({} as never);

  await eventually(async () =>
    expect(await atStripe(student, 'subscription')).toMatchObject([{ status: 'canceled' }]),
  );
  expect(
    (await runSql('select member_id, cents from payments where subscription_id = $1', [id])).rows,
  ).toEqual([{ member_id: null, cents: 14_900 }]);
});

test('the command creates one price for each plan, however often it is run', async () => {
  const printed = await runSiteCommand(['create-prices']);
  const prices = await recall('prices');

  expect(printed).toMatch(
    /^Student monthly, \$19 a month: price_\w+\nStudent yearly.*\nTeacher Basic.*\nTeacher Plus/,
  );
  expect([await runSiteCommand(['create-prices']), await recall('prices')]).toEqual([printed, prices]);
});

test('keys must come with what receipts and webhooks need, and a demo takes no live key', () => {
  const keys = {
    STRIPE_SECRET_KEY: 'sk_live_example',
    STRIPE_PUBLIC_KEY: 'pk_live_example',
    STRIPE_WEBHOOK_SECRET: 'whsec_example',
  };
  const seller = { SELLER_NAME: 'Example Ltd', GST_NUMBER: '123-456-789' };

  expect(() => readSettings({ ...keys, ...seller, STRIPE_WEBHOOK_SECRET: '' })).toThrow('set together');
  expect(() => readSettings(keys)).toThrow('SELLER_NAME');
  expect(() => readSettings({ ...keys, ...seller })).toThrow('only a test');
  expect(readSettings({ ...keys, ...seller, ...production }).mode).toBe('production');
});
