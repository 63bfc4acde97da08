// The plans that parents pay for. Whoever calls these knows who is linked to whom.
import { withStripe } from '#server/platform/gateways/payments.ts';
import type { Job } from '#server/platform/jobs.ts';
import { conflict } from '#shared/kit/errors.ts';
import { closeCheckouts } from './buying.ts';
import { currentSubscription, findCustomer, runningSubscriptions } from './records.ts';
import { setAutoRenew } from './renewing.ts';
import { sync } from './sync.ts';

export async function renewChildPlan(parentId: number, childId: number, autoRenew: boolean): Promise<void> {
  const current = await currentSubscription(parentId, childId);
  if (!current) throw conflict('You do not pay for a plan for this child.');
  await setAutoRenew(parentId, current.id, autoRenew);
}

/** A checkout left open could start the plan afterwards, so it is closed first. A deleted child's plan has no `childId`. */
export const stopChildPlanJob: Job<{ parentId: number; childId: number }> = {
  name: 'stop-child-plan',
  async run({ parentId, childId }) {
    const customer = await findCustomer(parentId);
    if (!customer) return;
    await withStripe((stripe) => closeCheckouts(stripe, customer.stripeId));
    await sync(parentId);
    for (const plan of await runningSubscriptions(parentId))
      if (plan.isForChild && (plan.childId ?? childId) === childId)
        await setAutoRenew(parentId, plan.id, false);
  },
};
