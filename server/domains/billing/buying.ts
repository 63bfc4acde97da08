import type Stripe from 'stripe';
import { now } from '#server/platform/clock.ts';
import { once, withStripe } from '#server/platform/gateways/payments.ts';
import type { Member } from '#server/platform/sessions.ts';
import { absoluteUrl } from '#server/platform/settings.ts';
import type { Plan } from '#shared/billing/schemas.ts';
import { trialDays, trialPlanSlug } from '#shared/billing/standing.ts';
import { checkoutReturnUrl, pricingUrl } from '#shared/billing/urls.ts';
import { conflict, forbidden, orNotFound } from '#shared/kit/errors.ts';
import { localPath, withQuery } from '#shared/kit/urls.ts';
import { trialFor } from './overview.ts';
import { isSelling, plansOnSale, priceOf } from './plans.ts';
import { currentSubscription, customerFor } from './records.ts';
import { sync } from './sync.ts';

export async function planToBuy(
  { primaryRole }: Pick<Member, 'primaryRole'>,
  isWanted: (plan: Plan) => boolean,
): Promise<Plan> {
  if (!isSelling()) throw conflict('Plans are not sold on this site.');
  const plan = orNotFound((await plansOnSale()).find(isWanted));
  if (primaryRole !== (plan.seats ? 'Teacher' : 'NCEAStudent'))
    throw forbidden(`That plan is for ${plan.seats ? 'teachers' : 'students'}.`);
  return plan;
}

/**
 * Others are closed before Stripe is read, so that one paid in another tab meanwhile is seen.
 * With `childId`, the caller has checked that the member is that student's parent.
 */
export async function openCheckout(
  member: Member,
  planId: number,
  given?: string,
  childId?: number,
): Promise<{ sessionId: string; url: string }> {
  const plan = await planToBuy(childId ? { primaryRole: 'NCEAStudent' } : member, ({ id }) => id === planId);
  const returnTo = localPath(given);
  return withStripe(async (stripe) => {
    const { stripeId: customer } = await customerFor(stripe, member.id);
    await closeCheckouts(stripe, customer);
    await makeWayForPlan(stripe, member.id, childId);
    const { id: sessionId, url } = await stripe.checkout.sessions.create(
      {
        mode: 'subscription',
        customer,
        line_items: [{ price: await priceOf(stripe, plan), quantity: 1 }],
        allowed_payment_method_types: ['card'],
        adaptive_pricing: { enabled: false },
        subscription_data: childId ? { metadata: { childId } } : undefined,
        success_url: absoluteUrl(withQuery(checkoutReturnUrl, { returnTo, child: childId?.toString() })),
        cancel_url: absoluteUrl(childId ? (returnTo ?? '/') : pricingUrl(returnTo)),
      },
      once(),
    );
    await closeCheckouts(stripe, customer, { sparesNewest: true });
    return { sessionId, url: orNotFound(url) };
  });
}

/** Without a card by its end, Stripe cancels it. */
export async function startTrial(member: Member): Promise<void> {
  const plan = await planToBuy(member, ({ slug }) => slug === trialPlanSlug);
  await checkTrialAvailable(member);
  await withStripe(async (stripe) => {
    const { stripeId: customer } = await customerFor(stripe, member.id);
    await closeCheckouts(stripe, customer);
    await makeWayForPlan(stripe, member.id);
    await checkTrialAvailable(member);
    await stripe.subscriptions.create(
      {
        customer,
        items: [{ price: await priceOf(stripe, plan) }],
        trial_period_days: trialDays,
        trial_settings: { end_behavior: { missing_payment_method: 'cancel' } },
      },
      once('trial', customer),
    );
  });
  await sync(member.id);
}

async function checkTrialAvailable(member: Member): Promise<void> {
  const trial = await trialFor(member);
  if (trial === 'needs-verification') throw forbidden('The trial is for verified teachers.');
  if (trial === 'none') throw conflict('The trial is only for a teacher who has not had a plan before.');
}

/** A member has one plan, and one for each child. One that no longer gives access is cancelled, so that it cannot charge beside the new. */
async function makeWayForPlan(stripe: Stripe, memberId: number, childId?: number): Promise<void> {
  await sync(memberId);
  const current = await currentSubscription(memberId, childId);
  if (!current) return;
  if (current.accessEndsAt > now())
    throw conflict(
      childId
        ? 'You already pay for a plan for this child.'
        : 'You already have a plan. You can change it in your account.',
    );
  await stripe.subscriptions.cancel(current.stripeId, {}, once('cancel', current.stripeId));
  await sync(memberId);
}

export async function closeCheckouts(
  stripe: Stripe,
  customer: string,
  { sparesNewest = false } = {},
): Promise<void> {
  const { data } = await stripe.checkout.sessions.list({ customer, status: 'open' });
  for (const { id } of data.slice(sparesNewest ? 1 : 0))
    await stripe.checkout.sessions.expire(id, {}, once('expire', id));
}
