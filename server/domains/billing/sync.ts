// The only writer of subscriptions and payments. Whatever happened, it copies how things stand at Stripe now.
import { saveGrant, saveSeatPool } from '#server/domains/access/index.ts';
import { audit } from '#server/platform/audit.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import { paymentAccount, withStripe } from '#server/platform/gateways/payments.ts';
import { enqueue, type Job } from '#server/platform/jobs.ts';
import type { Card, Plan } from '#shared/billing/schemas.ts';
import { day } from '#shared/kit/dates.ts';
import { remind, reportFailure, reportLapse } from './notices.ts';
import { allPlans } from './plans.ts';
import { readCustomer, type ReadPayment, type ReadSubscription } from './reading.ts';
import { type OwnedSubscription, type StoredSubscription, subscriptionsOf } from './records.ts';

export const syncJob: Job<{ memberId: number }> = {
  name: 'sync-customer',
  run: ({ memberId }) => sync(memberId),
};

/** Catches whatever a webhook missed, and is what sends reminders on time. */
export const reconcileJob: Job<object> = {
  name: 'reconcile-payments',
  schedule: '40 5 * * *',
  async run() {
    await db()
      .deleteFrom('stripeEvents')
      .where('receivedAt', '<', fromNow(-90 * day))
      .execute();
    if (paymentAccount())
      await enqueue(syncJob, ...(await db().selectFrom('customers').select('memberId').execute()));
  },
};

export async function sync(memberId: number): Promise<void> {
  const begun = await db()
    .updateTable('customers')
    .set((row) => ({ readingsBegun: row('readingsBegun', '+', 1) }))
    .where('memberId', '=', memberId)
    .returning(['stripeId', 'readingsBegun'])
    .executeTakeFirst();
  if (!begun) return;
  const { cards, subscriptions } = await withStripe((stripe) => readCustomer(stripe, begun.stripeId));
  await transaction(async () => {
    if (!(await storeCardsIfLatest(memberId, begun.readingsBegun, cards))) return;
    const [plans, known] = [await allPlans(), await subscriptionsOf(memberId)];
    for (const read of subscriptions) {
      const plan = plans.find(({ slug }) => slug === read.planSlug);
      if (!plan) continue;
      const stored = await storeSubscription(
        memberId,
        plan,
        read,
        known.find(({ stripeId }) => stripeId === read.stripeId),
      );
      for (const payment of read.payments) await storePayment(stored, payment);
      await remind(stored, plan, cards);
      if (plan.seats && read === subscriptions.findLast(({ childId }) => !childId))
        await reportLapse(stored, read.payments.length > 0);
    }
  });
}

/** It also locks the customer until the transaction ends. */
async function storeCardsIfLatest(memberId: number, reading: number, cards: Card[]): Promise<boolean> {
  const { numUpdatedRows } = await db()
    .updateTable('customers')
    .set({ readingStored: reading, cards: JSON.stringify(cards) })
    .where('memberId', '=', memberId)
    .where('readingStored', '<', reading)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

async function storeSubscription(
  memberId: number,
  plan: Plan,
  read: ReadSubscription,
  before?: StoredSubscription,
): Promise<OwnedSubscription> {
  // Stripe's clock may be a little ahead of ours.
  const startsAt = new Date(Math.min(read.startedAt, now().getTime()));
  const latestEnd =
    read.state === 'ended' || read.state === 'reversed'
      ? Math.max(now().getTime(), read.keptUntil ?? 0)
      : Infinity;
  const period = {
    startsAt,
    endsAt: new Date(Math.max(startsAt.getTime(), Math.min(read.accessEndsAt, latestEnd))),
  };
  const row = {
    planId: plan.id,
    cents: read.cents,
    state: read.state,
    autoRenew: read.autoRenew,
    startedAt: startsAt,
    periodEndsAt: new Date(read.periodEndsAt),
    accessEndsAt: period.endsAt,
    seatPoolId:
      plan.seats &&
      (await saveSeatPool({ id: before?.seatPoolId, ownerId: memberId, seats: plan.seats, ...period })),
  };
  const stored = await db()
    .insertInto('subscriptions')
    .values({
      ...row,
      memberId,
      stripeId: read.stripeId,
      isForChild: read.childId !== undefined,
      // The child's account may have been deleted since.
      childId: read.childId ? db().selectFrom('members').select('id').where('id', '=', read.childId) : null,
    })
    .onConflict((clash) => clash.column('stripeId').doUpdateSet(row))
    .returningAll()
    .executeTakeFirstOrThrow();
  const grant = { sourceId: stored.id, ...period };
  if (stored.childId) await saveGrant({ memberId: stored.childId, source: 'parent', ...grant });
  else if (!plan.seats && !stored.isForChild) await saveGrant({ memberId, source: 'plan', ...grant });
  if (before?.state !== row.state || before.planId !== plan.id || before.autoRenew !== row.autoRenew)
    await audit('subscription.changed', {
      actorId: null,
      memberId,
      details: { plan: plan.slug, state: row.state, autoRenew: row.autoRenew },
    });
  return { ...stored, memberId };
}

async function storePayment(subscription: OwnedSubscription, payment: ReadPayment): Promise<void> {
  const { stripeId, number, description, cents, refundedCents, state } = payment;
  const row = {
    stripeId,
    number,
    description,
    cents,
    refundedCents,
    state,
    datedAt: new Date(payment.datedAt),
  };
  const { numUpdatedRows } = await db()
    .updateTable('payments')
    .set(row)
    .where('stripeId', '=', row.stripeId)
    .executeTakeFirst();
  if (numUpdatedRows > 0) return;
  await db()
    .insertInto('payments')
    .values({ ...row, subscriptionId: subscription.id, memberId: subscription.memberId })
    .execute();
  if (row.state === 'failed') await reportFailure(subscription, row.cents);
}
