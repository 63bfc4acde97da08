import { apiVersion } from '#server/platform/gateways/payments.ts';
import { enqueue, type Job } from '#server/platform/jobs.ts';
import { sign } from '#server/platform/secrets.ts';
import { ownUrl } from '#server/platform/settings.ts';
import { webhookPath } from '#shared/billing/urls.ts';
import { second } from '#shared/kit/dates.ts';
import { faults } from './faults.ts';
import { type Event, randomPart, unixNow } from './objects.ts';

/** A failed delivery is tried again, as Stripe's is. */
export const deliverJob: Job<{ payload: string }> = {
  name: 'deliver-test-webhook',
  async run({ payload }) {
    const { ok, status } = await deliver(payload);
    if (!ok) throw new Error(`The webhook answered ${status}.`);
  },
};

export function webhookSecret(): string {
  return `whsec_${sign('stand-in', 'webhooks')}`;
}

export async function sendEvents(events: Event[]): Promise<void> {
  if (!faults.dropsWebhooks)
    await enqueue(deliverJob, ...events.map((event) => ({ payload: payloadOf(event) })));
}

export function payloadOf({ type, object }: Event): string {
  return JSON.stringify(
    {
      id: `evt_${randomPart()}`,
      object: 'event',
      api_version: apiVersion,
      created: unixNow(),
      type,
      data: { object },
    },
    null,
    2,
  );
}

export async function deliver(payload: string): Promise<Response> {
  const { default: Stripe } = await import('stripe');
  const headers = {
    'content-type': 'application/json',
    'stripe-signature': await Stripe.webhooks.generateTestHeaderStringAsync({
      payload,
      secret: webhookSecret(),
    }),
  };
  return fetch(ownUrl(webhookPath), {
    method: 'POST',
    headers,
    body: payload,
    signal: AbortSignal.timeout(5 * second),
  });
}
