import type Stripe from 'stripe';
import { idOf, once, withStripe } from '#server/platform/gateways/payments.ts';
import type { Member } from '#server/platform/sessions.ts';
import type { billingApi } from '#shared/billing/api.ts';
import { formatMoney } from '#shared/billing/money.ts';
import type { Attempt, Plan } from '#shared/billing/schemas.ts';
import { second } from '#shared/kit/dates.ts';
import type { OutputOf } from '#shared/kit/endpoint.ts';
import { conflict, orNotFound } from '#shared/kit/errors.ts';
import { planToBuy } from './buying.ts';
import { allPlans, isSameKind, priceOf } from './plans.ts';
import { currentSubscription, findCustomer } from './records.ts';
import { outcomeOf } from './renewing.ts';
import { sync } from './sync.ts';

type Quote = OutputOf<typeof billingApi.quoteChange>;

interface Change {
  subscription: Stripe.Subscription;
  terms: Stripe.SubscriptionUpdateParams & Stripe.InvoiceCreatePreviewParams.SubscriptionDetails;
}

/** The credit for unused time shrinks while the member reads the quote. */
const driftCents = 5;

export function quoteChange(member: Member, planId: number): Promise<Quote> {
  return withStripe(async (stripe) => quoteFor(stripe, await changeTo(stripe, member, planId)));
}

/** Stripe holds the change back until it is paid for. */
export async function changePlan(member: Member, planId: number, shownCents: number): Promise<Attempt> {
  await sync(member.id);
  const attempt = await withStripe(async (stripe) => {
    const change = await changeTo(stripe, member, planId);
    const { dueCents } = await quoteFor(stripe, change);
    if (dueCents > shownCents + driftCents)
      throw conflict(`That now costs ${formatMoney(dueCents)} today. Look at it again.`);
    if (dueCents > 0 && !(await findCustomer(member.id))?.cards.some(({ isDefault }) => isDefault))
      throw conflict('Add a card first.');
    const { id, latest_invoice: before } = change.subscription;
    const changed = await stripe.subscriptions.update(
      id,
      { ...change.terms, payment_behavior: 'pending_if_incomplete' },
      once('change', id, idOf(before), JSON.stringify(change.terms)),
    );
    return changed.pending_update
      ? unpaidChange(stripe, orNotFound(idOf(changed.latest_invoice)))
      : { clientSecret: null };
  });
  await sync(member.id);
  return attempt;
}

async function unpaidChange(stripe: Stripe, invoiceId: string): Promise<Attempt> {
  const outcome = await outcomeOf(stripe, invoiceId);
  if (outcome) return outcome;
  await stripe.invoices.voidInvoice(invoiceId, {}, once('void', invoiceId));
  throw conflict('Your card was declined, so your plan has not changed.');
}

/** It ends a trial, and a different length of period starts afresh today. */
async function changeTo(stripe: Stripe, member: Member, planId: number): Promise<Change> {
  const wanted = await planToBuy(member, ({ id }) => id === planId);
  const { stripeId, isTrial, plan } = await changeable(member.id, wanted);
  const subscription = await stripe.subscriptions.retrieve(stripeId);
  const restart = isTrial
    ? { trial_end: 'now' as const }
    : plan.period !== wanted.period && { billing_cycle_anchor: { type: 'now' as const } };
  const items = [{ id: orNotFound(subscription.items.data[0]).id, price: await priceOf(stripe, wanted) }];
  return { subscription, terms: { items, proration_behavior: 'always_invoice', ...restart } };
}

async function changeable(
  memberId: number,
  wanted: Plan,
): Promise<{ stripeId: string; isTrial: boolean; plan: Plan }> {
  const current = await currentSubscription(memberId);
  const plan = (await allPlans()).find(({ id }) => id === current?.planId);
  if (!current || !plan || !isSameKind(plan, wanted))
    throw conflict('You have no plan of that kind to change.');
  if (plan.id === wanted.id) throw conflict(`You are already on ${plan.name}.`);
  if (current.state === 'overdue' || current.state === 'reversed')
    throw conflict('Your plan must be paid up before it can change.');
  return { stripeId: current.stripeId, isTrial: current.state === 'trial', plan };
}

async function quoteFor(stripe: Stripe, { subscription, terms }: Change): Promise<Quote> {
  const { amount_due, total, lines } = await stripe.invoices.createPreview(
    { subscription: subscription.id, subscription_details: terms },
    once(),
  );
  const [mainLine] = lines.data.filter(({ amount }) => amount > 0);
  const renewsAt = mainLine?.period.end ?? orNotFound(subscription.items.data[0]).current_period_end;
  return {
    dueCents: amount_due,
    creditCents: Math.max(0, -total),
    renewsAt: new Date(renewsAt * second).toISOString(),
  };
}
