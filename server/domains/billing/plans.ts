import type Stripe from 'stripe';
import { audit } from '#server/platform/audit.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import { once, paymentAccount, withStripe } from '#server/platform/gateways/payments.ts';
import { settings } from '#server/platform/settings.ts';
import { centsIn, formatPrice } from '#shared/billing/money.ts';
import type { Plan } from '#shared/billing/schemas.ts';
import type { staffBillingApi } from '#shared/billing/staff-api.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { invalid, orNotFound } from '#shared/kit/errors.ts';

export function isSelling(): boolean {
  return settings().PAYWALL === 'on' && paymentAccount() !== undefined;
}

export function allPlans(): Promise<Plan[]> {
  return db().selectFrom('plans').selectAll().orderBy('id').execute();
}

export async function plansOnSale(): Promise<Plan[]> {
  return isSelling() ? (await allPlans()).filter(({ isOnSale }) => isOnSale) : [];
}

export function isSameKind(first: Plan, second: Plan): boolean {
  return (first.seats === null) === (second.seats === null);
}

export async function savePlan(
  staffId: number,
  { id, name, price, seats, isOnSale }: ParsedInputOf<typeof staffBillingApi.savePlan>,
): Promise<Plan> {
  const plan = orNotFound((await allPlans()).find((each) => each.id === id));
  const cents = centsIn(price);
  if (cents === null || cents < 100)
    throw invalid({ price: 'Enter a price of $1 or more, like 19 or 19.50.' });
  if (seats && plan.seats === null) throw invalid({ seats: 'A student’s plan has no seats.' });
  const changes = { name, cents, seats: seats ?? plan.seats, isOnSale };
  await transaction(async () => {
    await db().updateTable('plans').set(changes).where('id', '=', id).execute();
    await audit('plan.edited', { actorId: staffId, details: { planId: id, ...changes } });
  });
  return { ...plan, ...changes };
}

/** Safe to repeat. Returns a line about each plan. */
export function createPrices(): Promise<string[]> {
  return withStripe(async (stripe) => {
    const lines: string[] = [];
    for (const plan of await allPlans())
      lines.push(`${plan.name}, ${formatPrice(plan)}: ${await priceOf(stripe, plan)}`);
    return lines;
  });
}

/** A price at Stripe never changes, so an edited plan gets a new one. Its metadata says which plan it is for. */
export async function priceOf(stripe: Stripe, { slug, name, cents, period }: Plan): Promise<string> {
  const lookupKey = `fernpath-${slug}-${cents}`;
  const [found] = (await stripe.prices.list({ lookup_keys: [lookupKey] })).data;
  const price =
    found ??
    (await stripe.prices.create(
      {
        currency: 'nzd',
        unit_amount: cents,
        tax_behavior: 'inclusive',
        recurring: { interval: period },
        product_data: { name },
        lookup_key: lookupKey,
        metadata: { plan: slug },
      },
      once('price', lookupKey, name),
    ));
  return price.id;
}
