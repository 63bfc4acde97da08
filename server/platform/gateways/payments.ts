import type Stripe from 'stripe';
import { second } from '#shared/kit/dates.ts';
import { conflict, Refusal } from '#shared/kit/errors.ts';
import { log } from '../log.ts';
import { randomToken, sign } from '../secrets.ts';
import { settings } from '../settings.ts';

export interface PaymentAccount {
  secretKey: string;
  webhookSecret: string;
  publicKey: string;
  /** Carries the SDK's requests, in place of the network. */
  fetch?: typeof fetch;
}

/** The SDK's types describe one version, so the compiler objects if an upgrade moves it. */
export const apiVersion = '2026-12-16.endive';

let standIn: PaymentAccount | undefined;
const clients = new Map<string, Stripe>();

export function setStandIn(account: PaymentAccount | undefined): void {
  standIn = account;
}

/** Without one, nothing can be bought. */
export function paymentAccount(): PaymentAccount | undefined {
  const {
    STRIPE_SECRET_KEY: secretKey,
    STRIPE_WEBHOOK_SECRET: webhookSecret,
    STRIPE_PUBLIC_KEY: publicKey,
  } = settings();
  if (secretKey && webhookSecret && publicKey) return { secretKey, webhookSecret, publicKey };
  return settings().mode === 'demo' && standIn
    ? { ...standIn, publicKey: publicKey ?? standIn.publicKey }
    : undefined;
}

/** Turns Stripe's failures into refusals that a member can read. Never call it inside a transaction. */
export async function withStripe<Result>(work: (stripe: Stripe) => Promise<Result>): Promise<Result> {
  const stripe = await client();
  try {
    return await work(stripe);
  } catch (error) {
    if (error instanceof stripe.errors.StripeCardError) throw conflict(error.message);
    if (!(error instanceof stripe.errors.StripeError)) throw error;
    log.warn({ type: error.type, code: error.code, requestId: error.requestId }, 'A call to Stripe failed');
    throw new Refusal(
      503,
      'Our payment provider is not answering. Your access is unchanged, and it is safe to try again soon.',
    );
  }
}

/** A write's idempotency key. Writes with the same parts are one write, and with none it covers only the SDK's retries. */
export function once(...parts: (string | number | null | undefined)[]): Stripe.RequestOptions {
  return {
    idempotencyKey: `fernpath-${parts.length > 0 ? sign('stripe', JSON.stringify(parts)) : randomToken()}`,
  };
}

/** A field that names another object holds its id, unless it was expanded. */
export function idOf(reference: string | { id?: string } | null | undefined): string | undefined {
  return typeof reference === 'string' ? reference : reference?.id;
}

async function client(): Promise<Stripe> {
  const account = paymentAccount();
  if (!account) throw conflict('This site does not take card payments.');
  const { default: Sdk } = await import('stripe');
  const made =
    clients.get(account.secretKey) ??
    new Sdk(account.secretKey, {
      apiVersion,
      maxNetworkRetries: 1,
      timeout: 15 * second,
      telemetry: false,
      httpClient: account.fetch && Sdk.createFetchHttpClient(account.fetch),
    });
  clients.set(account.secretKey, made);
  return made;
}
