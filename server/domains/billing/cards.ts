import type Stripe from 'stripe';
import { once, withStripe } from '#server/platform/gateways/payments.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import type { Card } from '#shared/billing/schemas.ts';
import { hour } from '#shared/kit/dates.ts';
import { conflict, orNotFound } from '#shared/kit/errors.ts';
import { type Customer, customerFor, findCustomer, runningSubscriptions } from './records.ts';
import { sync } from './sync.ts';

/** An open card form is what thieves use to test stolen numbers. */
const setUps = new RateLimit({
  name: 'card-set-ups',
  allowed: 20,
  per: hour,
  message: 'That is 20 cards in an hour. Try again later.',
});

export async function setUpCard(memberId: number): Promise<{ clientSecret: string }> {
  await setUps.spend(memberId);
  return withStripe(async (stripe) => {
    const { stripeId: customer } = await customerFor(stripe, memberId);
    const intent = await stripe.setupIntents.create(
      { customer, usage: 'off_session', allowed_payment_method_types: ['card'] },
      once(),
    );
    return { clientSecret: orNotFound(intent.client_secret) };
  });
}

/** Confirming the SetupIntent attached it, so a card that Stripe does not list is not this member's. */
export async function addCard(memberId: number, cardId: string): Promise<void> {
  const customer = await freshCustomer(memberId);
  ownCard(customer, cardId);
  const isOverdue = (await runningSubscriptions(memberId)).some(({ state }) => state === 'overdue');
  if (isOverdue || !customer.cards.some(({ isDefault }) => isDefault)) await setDefaultCard(memberId, cardId);
}

export async function setDefaultCard(memberId: number, cardId: string): Promise<void> {
  const customer = orNotFound(await findCustomer(memberId));
  const { id } = ownCard(customer, cardId);
  await withStripe((stripe) => chooseCard(stripe, customer, id));
  await sync(memberId);
}

export async function removeCard(memberId: number, cardId: string): Promise<void> {
  const customer = await freshCustomer(memberId);
  const { id, isDefault } = ownCard(customer, cardId);
  const others = customer.cards.filter((other) => other.id !== id);
  const next = others.find((other) => other.isDefault) ?? others[0];
  const running = await runningSubscriptions(memberId);
  if (!next && running.some(({ state, autoRenew }) => state === 'active' && autoRenew))
    throw conflict('Your plan renews on this card. Add another, or stop the plan, first.');
  await withStripe(async (stripe) => {
    // Of several plans, an earlier one may still be on the card that bought it.
    if (next && (isDefault || running.length > 1)) await chooseCard(stripe, customer, next.id);
    await stripe.paymentMethods.detach(id, {}, once('detach', id));
  });
  await sync(memberId);
}

export function ownCard({ cards }: Customer, cardId: string): Card {
  return orNotFound(cards.find(({ id }) => id === cardId));
}

/** Checkout gives a subscription a card of its own, which would outrank the customer's. */
export async function chooseCard(
  stripe: Stripe,
  { stripeId, memberId }: Customer,
  cardId: string,
): Promise<void> {
  await stripe.customers.update(stripeId, { invoice_settings: { default_payment_method: cardId } }, once());
  for (const running of await runningSubscriptions(memberId))
    await stripe.subscriptions.update(running.stripeId, { default_payment_method: cardId }, once());
}

async function freshCustomer(memberId: number): Promise<Customer> {
  await sync(memberId);
  return orNotFound(await findCustomer(memberId));
}
