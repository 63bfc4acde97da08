import type { Selectable } from 'kysely';
import type Stripe from 'stripe';
import type { Tables } from '#server/db/tables.ts';
import { addressesOf } from '#server/domains/members/index.ts';
import { db } from '#server/platform/db/index.ts';
import { once } from '#server/platform/gateways/payments.ts';
import type { Card } from '#shared/billing/schemas.ts';
import { orNotFound } from '#shared/kit/errors.ts';

export type StoredSubscription = Selectable<Tables['subscriptions']>;
export type OwnedSubscription = StoredSubscription & { memberId: number };
export type StoredPayment = Selectable<Tables['payments']>;

export interface Customer {
  memberId: number;
  stripeId: string;
  cards: Card[];
}

export async function findCustomer(memberId: number): Promise<Customer | undefined> {
  const row = await db()
    .selectFrom('customers')
    .selectAll()
    .where('memberId', '=', memberId)
    .executeTakeFirst();
  return row as Customer | undefined;
}

/** Stripe is told an email address, which its checkout needs, and no name. */
export async function customerFor(stripe: Stripe, memberId: number): Promise<Customer> {
  const found = await findCustomer(memberId);
  if (found) return found;
  const email = await emailOf(memberId);
  const { id: stripeId } = await stripe.customers.create(
    { email, metadata: { memberId } },
    once('customer', memberId, email),
  );
  await db()
    .insertInto('customers')
    .values({ memberId, stripeId })
    .onConflict((clash) => clash.doNothing())
    .execute();
  return orNotFound(await findCustomer(memberId));
}

export async function emailOf(memberId: number): Promise<string | undefined> {
  return (await addressesOf(memberId)).find(({ isPrimary }) => isPrimary)?.email;
}

/** Newest first. */
export function subscriptionsOf(memberId: number): Promise<StoredSubscription[]> {
  return db()
    .selectFrom('subscriptions')
    .selectAll()
    .where('memberId', '=', memberId)
    .orderBy('id', 'desc')
    .execute();
}

/** All that a member is paying for, whoever it is for. */
export async function runningSubscriptions(memberId: number): Promise<StoredSubscription[]> {
  return (await subscriptionsOf(memberId)).filter(({ state }) => state !== 'ended');
}

/** The member's own, or the one that they pay for a child. */
export async function currentSubscription(
  memberId: number,
  childId?: number,
): Promise<StoredSubscription | undefined> {
  return (await runningSubscriptions(memberId)).find((each) =>
    childId ? each.childId === childId : !each.isForChild,
  );
}

export async function ownPayment(memberId: number, id: number): Promise<StoredPayment> {
  return orNotFound(
    await db()
      .selectFrom('payments')
      .selectAll()
      .where('id', '=', id)
      .where('memberId', '=', memberId)
      .executeTakeFirst(),
  );
}
