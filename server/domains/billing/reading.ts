// Reads everything that Stripe holds on one customer, in our own words.
import type Stripe from 'stripe';
import { idOf } from '#server/platform/gateways/payments.ts';
import type { Card } from '#shared/billing/schemas.ts';
import { type PaymentFacts, type Standing, standingOf } from '#shared/billing/standing.ts';
import { second } from '#shared/kit/dates.ts';

export interface ReadPayment extends PaymentFacts {
  stripeId: string;
  number: string;
  description: string;
  cents: number;
  refundedCents: number;
}

export interface ReadSubscription extends Standing {
  stripeId: string;
  planSlug: string | undefined;
  /** Whom a parent bought it for. */
  childId: number | undefined;
  cents: number;
  autoRenew: boolean;
  startedAt: number;
  periodEndsAt: number;
  payments: ReadPayment[];
}

export interface Reading {
  cards: Card[];
  /** Oldest first. */
  subscriptions: ReadSubscription[];
}

type Charge = Stripe.Charge & { isDisputed: boolean };

/** The latest 100 of anything is over eight years of monthly payments, and older ones are already stored. */
const limit = 100;
const settledForUs: string[] = ['won', 'warning_closed'] satisfies Stripe.Dispute.Status[];

export async function readCustomer(stripe: Stripe, customer: string): Promise<Reading> {
  const [holder, methods, subscriptions, invoices, charges] = await Promise.all([
    stripe.customers.retrieve(customer),
    stripe.paymentMethods.list({ customer, type: 'card', limit }),
    stripe.subscriptions.list({ customer, status: 'all', limit }),
    stripe.invoices.list({ customer, limit, expand: ['data.payments'] }),
    chargesTo(stripe, customer),
  ]);
  const running = subscriptions.data.find(({ ended_at }) => ended_at === null);
  const usual = holder.deleted ? undefined : idOf(holder.invoice_settings.default_payment_method);
  const defaultId = idOf(running?.default_payment_method) ?? usual;
  return {
    cards: methods.data.flatMap((method) => asCard(method, defaultId)),
    subscriptions: subscriptions.data.toReversed().flatMap((subscription) => {
      const payments = invoices.data
        .filter(({ parent }) => idOf(parent?.subscription_details?.subscription) === subscription.id)
        .flatMap((invoice) => asPayment(invoice, subscription, charges))
        .reverse();
      return asSubscription(subscription, payments, defaultId !== undefined);
    }),
  };
}

/** A charge stays `disputed` after the dispute is won. */
async function chargesTo(stripe: Stripe, customer: string): Promise<Charge[]> {
  const paid = (await stripe.charges.list({ customer, limit })).data.filter((charge) => charge.paid);
  return Promise.all(
    paid.map(async (charge) => {
      const disputes = charge.disputed ? (await stripe.disputes.list({ charge: charge.id })).data : [];
      return { ...charge, isDisputed: disputes.some(({ status }) => !settledForUs.includes(status)) };
    }),
  );
}

function asCard({ id, card }: Stripe.PaymentMethod, defaultId: string | undefined): Card[] {
  if (!card) return [];
  const expiry = `${String(card.exp_month).padStart(2, '0')}/${card.exp_year}`;
  return [{ id, brand: card.brand, lastDigits: card.last4, expiry, isDefault: id === defaultId }];
}

function asSubscription(
  subscription: Stripe.Subscription,
  payments: ReadPayment[],
  hasCard: boolean,
): ReadSubscription[] {
  const { id, status, start_date, ended_at, cancel_at, cancel_at_period_end, items } = subscription;
  const [item] = items.data;
  if (!item) return [];
  const facts = {
    status,
    hasCard,
    payments,
    startedAt: start_date * second,
    periodEndsAt: item.current_period_end * second,
    endedAt: ended_at && ended_at * second,
    autoRenew: ended_at === null && !cancel_at_period_end && cancel_at === null,
  };
  return [
    {
      ...facts,
      ...standingOf(facts),
      stripeId: id,
      planSlug: item.price.metadata.plan,
      childId: Number(subscription.metadata.childId) || undefined,
      cents: item.price.unit_amount ?? 0,
    },
  ];
}

/** An unpaid change of plan simply does not happen, so it is no failed payment. */
function asPayment(
  invoice: Stripe.Invoice,
  subscription: Stripe.Subscription,
  charges: Charge[],
): ReadPayment[] {
  const isPaid = invoice.status === 'paid';
  if (
    invoice.amount_due === 0 ||
    (!isPaid && (!invoice.attempted || invoice.billing_reason !== 'subscription_cycle'))
  )
    return [];
  const intentIds = invoice.payments?.data.map(({ payment }) => idOf(payment.payment_intent)) ?? [];
  const charge = charges.find(({ payment_intent }) => intentIds.includes(idOf(payment_intent)));
  const [mainLine] = invoice.lines.data.toSorted((first, next) => next.amount - first.amount);
  const isOwing = invoice.status !== 'void' && subscription.ended_at === null;
  const paidState = charge?.isDisputed ? 'disputed' : charge?.refunded ? 'refunded' : 'paid';
  return [
    {
      stripeId: invoice.id,
      number: invoice.number ?? invoice.id,
      description: mainLine?.description ?? 'Fernpath plan',
      cents: invoice.amount_due,
      refundedCents: charge?.amount_refunded ?? 0,
      state: isPaid ? paidState : isOwing ? 'failed' : 'cancelled',
      datedAt: (invoice.status_transitions.paid_at ?? invoice.created) * second,
      coversUntil: (mainLine?.period.end ?? invoice.created) * second,
      isForChange: invoice.billing_reason === 'subscription_update',
    },
  ];
}
