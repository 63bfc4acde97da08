import type Stripe from 'stripe';
import { now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import { idOf, paymentAccount, withStripe } from '#server/platform/gateways/payments.ts';
import type { Webhook } from '#server/platform/http/webhook.ts';
import { enqueue } from '#server/platform/jobs.ts';
import { webhookPath } from '#shared/billing/urls.ts';
import { orNotFound, unreadable } from '#shared/kit/errors.ts';
import { syncJob } from './sync.ts';

/** Events come late, twice and out of order, so all that we take from one is whom it is about. */
export const stripeWebhook: Webhook = {
  path: webhookPath,
  receive(body, request) {
    const { webhookSecret } = orNotFound(paymentAccount());
    return withStripe(async (stripe) => {
      const event = await stripe.webhooks
        .constructEventAsync(body, request.get('stripe-signature') ?? '', webhookSecret)
        .catch(() => {
          throw unreadable('The signature is not valid.');
        });
      await record(event, await customerIn(stripe, event));
    });
  },
};

async function customerIn(stripe: Stripe, { data: { object } }: Stripe.Event): Promise<string | undefined> {
  if (object.object === 'customer') return object.id;
  if (object.object === 'dispute')
    return idOf((await stripe.charges.retrieve(idOf(object.charge) ?? '')).customer);
  return 'customer' in object ? idOf(object.customer) : undefined;
}

function record({ id, type }: Stripe.Event, stripeId = ''): Promise<void> {
  return transaction(async () => {
    const isNew = await db()
      .insertInto('stripeEvents')
      .values({ id, type, receivedAt: now() })
      .onConflict((clash) => clash.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (isNew)
      await enqueue(
        syncJob,
        ...(await db().selectFrom('customers').select('memberId').where('stripeId', '=', stripeId).execute()),
      );
  });
}
