import type { Erasure } from '#server/platform/erasure.ts';
import { once, withStripe } from '#server/platform/gateways/payments.ts';
import { enqueue, type Job } from '#server/platform/jobs.ts';
import { db } from '#server/platform/db/index.ts';
import { stopChildPlanJob } from './child-plans.ts';
import { findCustomer, runningSubscriptions } from './records.ts';
import { setAutoRenew } from './renewing.ts';

/** For when a deletion is asked for, so that nothing renews while it waits. */
export const stopRenewingJob: Job<{ memberId: number }> = {
  name: 'stop-renewing',
  async run({ memberId }) {
    for (const { id } of await runningSubscriptions(memberId)) await setAutoRenew(memberId, id, false);
    const paidForThem = await db()
      .selectFrom('subscriptions')
      .select('memberId as parentId')
      .where('childId', '=', memberId)
      .where('autoRenew', '=', true)
      .execute();
    for (const { parentId } of paidForThem)
      if (parentId) await stopChildPlanJob.run({ parentId, childId: memberId });
  },
};

/** Deleting a customer cancels their subscriptions and removes their cards. */
export const closeCustomerJob: Job<{ stripeId: string }> = {
  name: 'close-customer',
  run: ({ stripeId }) =>
    withStripe(async (stripe) => {
      if (!(await stripe.customers.retrieve(stripeId)).deleted)
        await stripe.customers.del(stripeId, {}, once('close', stripeId));
    }),
};

export const erasure: Erasure = {
  async forget({ memberId }) {
    const customer = await findCustomer(memberId);
    if (!customer) return;
    await db()
      .updateTable('subscriptions')
      .set({ state: 'ended', autoRenew: false })
      .where('memberId', '=', memberId)
      .execute();
    await enqueue(closeCustomerJob, { stripeId: customer.stripeId });
  },
};
