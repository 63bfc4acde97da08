import type { Stripe } from '@stripe/stripe-js';
// The package's main entry fetches Stripe's script as soon as it is imported.
import { loadStripe } from '@stripe/stripe-js/pure';
import { billingApi } from '#shared/billing/api.ts';
import type { Attempt } from '#shared/billing/schemas.ts';
import { conflict, type Refusal } from '#shared/kit/errors.ts';
import { call } from '../runtime/api.ts';
import { pageConfiguration } from '../runtime/page-configuration.ts';

export async function openStripe(): Promise<Stripe> {
  const stripe = await loadStripe(pageConfiguration().stripePublicKey ?? '').catch(() => null);
  if (!stripe) throw conflict('The card form could not be loaded. Your network may be blocking Stripe.');
  return stripe;
}

/** Takes the member through their bank's check, if the payment is waiting on one. */
export async function finishPaying({ clientSecret }: Attempt): Promise<void> {
  if (!clientSecret) return;
  const { error } = await (await openStripe()).handleNextAction({ clientSecret });
  if (error) throw refusalFrom(error);
  await call(billingApi.refresh, {});
}

export function refusalFrom({ message }: { message?: string }): Refusal {
  return conflict(message ?? 'Your card was not accepted.');
}
