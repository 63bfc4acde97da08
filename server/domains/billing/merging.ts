import { db, isAnyOf } from '#server/platform/db/index.ts';
import { enqueue } from '#server/platform/jobs.ts';
import type { Merging } from '#server/platform/merging.ts';
import { closeCustomerJob } from './erasure.ts';
import { findCustomer, runningSubscriptions } from './records.ts';

export const merging: Merging = {
  async obstacles({ keptId, absorbedId }) {
    const ids = [keptId, absorbedId];
    const live = await db()
      .selectFrom('subscriptions')
      .select(['memberId', 'childId'])
      .where('state', '!=', 'ended')
      .where((row) => row.or([isAnyOf('memberId', ids), isAnyOf('childId', ids)]))
      .execute();
    return ids.every((id) => live.some(({ memberId, childId }) => memberId === id || childId === id))
      ? [
          'Both accounts have a live subscription, and one person would pay twice. Stop one, and merge once it has ended.',
        ]
      : [];
  },

  /** A member is one customer at Stripe: whichever has the subscription. The other is closed, with its cards. */
  async combine({ keptId, absorbedId }) {
    const [kept, absorbed] = [await findCustomer(keptId), await findCustomer(absorbedId)];
    if (!kept || !absorbed) return;
    const closed = (await runningSubscriptions(absorbedId)).length > 0 ? kept : absorbed;
    await db().deleteFrom('customers').where('memberId', '=', closed.memberId).execute();
    await enqueue(closeCustomerJob, { stripeId: closed.stripeId });
  },
};
