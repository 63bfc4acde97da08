import type Stripe from 'stripe';
import { db } from '#server/platform/db/index.ts';
import { idOf, once, withStripe } from '#server/platform/gateways/payments.ts';
import type { Attempt } from '#shared/billing/schemas.ts';
import { conflict, orNotFound } from '#shared/kit/errors.ts';
import { chooseCard, ownCard } from './cards.ts';
import {
  findCustomer,
  ownPayment,
  type StoredPayment,
  type StoredSubscription,
  subscriptionsOf,
} from './records.ts';
import { sync } from './sync.ts';

/** A child's plan restarts only through `renewChildPlan`, whose caller knows whether the two are still linked. */
export async function setOwnAutoRenew(
  memberId: number,
  id: number,
  autoRenew: boolean,
): Promise<StoredSubscription> {
  if (autoRenew && (await subscriptionsOf(memberId)).some((each) => each.id === id && each.isForChild))
    throw conflict('Restart a child’s plan from your home page, while you are linked to them.');
  return setAutoRenew(memberId, id, autoRenew);
}

/** With a renewal unpaid there is no paid period left, and waiting would let Stripe try the card again. */
export async function setAutoRenew(
  memberId: number,
  id: number,
  autoRenew: boolean,
): Promise<StoredSubscription> {
  const stored = async (): Promise<StoredSubscription> =>
    orNotFound((await subscriptionsOf(memberId)).find((each) => each.id === id));
  await stored();
  await sync(memberId);
  const { stripeId, state } = await stored();
  if (state === 'ended' && autoRenew) throw conflict('That plan has ended. Choose a new one.');
  if (state === 'ended') return stored();
  await withStripe((stripe) =>
    state === 'overdue' && !autoRenew
      ? stripe.subscriptions.cancel(stripeId, {}, once('cancel', stripeId))
      : stripe.subscriptions.update(stripeId, { cancel_at_period_end: !autoRenew }, once()),
  );
  await sync(memberId);
  return stored();
}

/** Stripe pays an invoice only once, so a repeat charges nothing, and is answered as a success. */
export async function retryPayment(
  memberId: number,
  { id, stripeId }: StoredPayment,
  cardId?: string,
): Promise<Attempt> {
  await sync(memberId);
  const { state } = await ownPayment(memberId, id);
  if (state === 'cancelled') throw conflict('That plan has ended, so there is nothing to pay.');
  if (state !== 'failed') return { clientSecret: null };
  const customer = orNotFound(await findCustomer(memberId));
  const card = cardId ? ownCard(customer, cardId) : customer.cards.find(({ isDefault }) => isDefault);
  if (!card) throw conflict('Add a card first.');
  const attempt = await withStripe(async (stripe) => {
    if (!card.isDefault) await chooseCard(stripe, customer, card.id);
    try {
      await stripe.invoices.pay(stripeId, { payment_method: card.id, off_session: false }, once());
      return { clientSecret: null };
    } catch (error) {
      const outcome = await outcomeOf(stripe, stripeId);
      if (!outcome) throw error;
      return outcome;
    }
  });
  await sync(memberId);
  return attempt;
}

/** Null unless the invoice is paid, or waits only for the member's bank. */
export async function outcomeOf(stripe: Stripe, invoiceId: string): Promise<Attempt | null> {
  const { status, payments } = await stripe.invoices.retrieve(invoiceId, { expand: ['payments'] });
  if (status === 'paid') return { clientSecret: null };
  const intentId = idOf(payments?.data.find(({ is_default }) => is_default)?.payment.payment_intent);
  const intent = intentId ? await stripe.paymentIntents.retrieve(intentId) : undefined;
  return intent?.status === 'requires_action' ? { clientSecret: intent.client_secret } : null;
}

export async function dismissFailure({ id }: StoredPayment): Promise<void> {
  await db().updateTable('payments').set({ isDismissed: true }).where('id', '=', id).execute();
}
