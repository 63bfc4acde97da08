// The calls of Stripe's API that billing makes, by method and path.
import type Stripe from 'stripe';
import { lockUntilCommit } from '#server/platform/db/index.ts';
import { absoluteUrl } from '#server/platform/settings.ts';
import { cancel, dropPendingUpdate, prorate, subscribe } from './cycles.ts';
import { cardFor, collect, issue, subscriptionOf, voidInvoice } from './invoices.ts';
import {
  type Account,
  add,
  all,
  announce,
  ApiError,
  type Invoice,
  newId,
  one,
  type Price,
  randomPart,
  type StripeObject,
  type Subscription,
} from './objects.ts';
import { recall, remember, withAccount } from './records.ts';

/** A form carries every number and flag as text. */
type Sent<Value> = Value extends number | boolean
  ? string
  : Value extends string
    ? Value
    : Value extends object
      ? { [Name in keyof Value]: Sent<Value[Name]> }
      : Value;

type Handler = (id: string, fields: never) => Promise<object>;
type Listing = { customer?: string; expand?: string[] };
type Terms = Sent<
  Pick<Stripe.InvoiceCreatePreviewParams.SubscriptionDetails, 'items' | 'trial_end' | 'billing_cycle_anchor'>
>;

const list = (data: object[]): object => ({ object: 'list', data, has_more: false });
const listOf =
  (kind: StripeObject['object']): Handler =>
  (_, { customer = '' }: Listing) =>
    withAccount(customer, (account) => list(all(account, kind)));
const retrieve =
  (kind: StripeObject['object']): Handler =>
  (id) =>
    withAccount(id, (account) => one(account, kind, id));

export const resources: Record<string, Handler> = {
  'GET prices': async (_, { lookup_keys: keys }: Sent<Stripe.PriceListParams>) =>
    list((await prices()).filter(({ lookup_key }) => keys?.includes(lookup_key ?? '') ?? true)),
  'POST prices': (_, fields: Sent<Stripe.PriceCreateParams>) => createPrice(fields),

  'POST customers': (_, fields: Sent<Stripe.CustomerCreateParams>) => createCustomer(fields),
  'GET customers/{id}': (id) =>
    withAccount(id, ({ customer, isDeleted }) => (isDeleted ? { id, deleted: true } : customer)),
  'POST customers/{id}': (id, { invoice_settings }: Sent<Stripe.CustomerUpdateParams>) =>
    withAccount(id, (account) => {
      account.customer.invoice_settings.default_payment_method = one(
        account,
        'payment_method',
        invoice_settings?.default_payment_method,
      ).id;
      announce(account, 'customer.updated', account.customer);
      return account.customer;
    }),
  'DELETE customers/{id}': (id) =>
    withAccount(id, (account) => {
      for (const subscription of all(account, 'subscription'))
        if (!subscription.ended_at) cancel(account, subscription);
      account.customer.email = null;
      account.isDeleted = true;
      return { id, deleted: true };
    }),

  'GET payment_methods': listOf('payment_method'),
  'POST payment_methods/{id}/detach': (id) => withAccount(id, (account) => detach(account, id)),
  'POST setup_intents': (_, { customer = '' }: Sent<Stripe.SetupIntentCreateParams>) =>
    withAccount(customer, (account) => {
      const id = newId(account, 'seti');
      return add(account, {
        id,
        object: 'setup_intent',
        status: 'requires_payment_method',
        client_secret: `${id}_secret`,
      });
    }),
  'GET payment_intents/{id}': retrieve('payment_intent'),

  'POST checkout/sessions': (_, fields: Sent<Stripe.Checkout.SessionCreateParams>) => createSession(fields),
  'GET checkout/sessions': (_, { customer = '', status }: Sent<Stripe.Checkout.SessionListParams>) =>
    withAccount(customer, (account) =>
      list(all(account, 'checkout.session').filter((session) => session.status === status)),
    ),
  'POST checkout/sessions/{id}/expire': (id) =>
    withAccount(id, (account) => {
      const session = one(account, 'checkout.session', id);
      if (session.status !== 'open') throw new ApiError(400, 'Only an open session can be expired.');
      return Object.assign(session, { status: 'expired' });
    }),

  'GET subscriptions': listOf('subscription'),
  'GET subscriptions/{id}': retrieve('subscription'),
  'POST subscriptions': (
    _,
    { customer = '', items, trial_period_days }: Sent<Stripe.SubscriptionCreateParams>,
  ) =>
    withAccount(customer, async (account) =>
      subscribe(account, await priceIn(items), { trialDays: Number(trial_period_days) }),
    ),
  'POST subscriptions/{id}': (id, fields: Sent<Stripe.SubscriptionUpdateParams>) =>
    withAccount(id, (account) => update(account, running(account, id), fields)),
  'DELETE subscriptions/{id}': (id) => withAccount(id, (account) => cancel(account, running(account, id))),

  'GET invoices': (_, { customer = '', expand }: Listing) =>
    withAccount(customer, (account) =>
      list(all(account, 'invoice').map((invoice) => expanded(invoice, expand?.includes('data.payments')))),
    ),
  'GET invoices/{id}': (id, { expand }: Listing) =>
    withAccount(id, (account) => expanded(one(account, 'invoice', id), expand?.includes('payments'))),
  'POST invoices/create_preview': (
    _,
    { subscription = '', subscription_details = {} }: Sent<Stripe.InvoiceCreatePreviewParams>,
  ) =>
    withAccount(
      subscription,
      async (account) =>
        (await change(account, running(account, subscription), subscription_details)).invoice,
    ),
  'POST invoices/{id}/void': (id) =>
    withAccount(id, (account) => voidInvoice(account, openInvoice(account, id))),
  'POST invoices/{id}/pay': (id, fields: Sent<Stripe.InvoicePayParams>) => pay(id, fields),

  'GET charges': listOf('charge'),
  'GET charges/{id}': retrieve('charge'),
  'GET disputes': (_, { charge = '' }: Sent<Stripe.DisputeListParams>) =>
    withAccount(charge, (account) =>
      list(all(account, 'dispute').filter((dispute) => dispute.charge === charge)),
    ),
};

async function prices(): Promise<Price[]> {
  return (await recall<Price[]>('prices')) ?? [];
}

async function priceIn(items: { price?: string }[] = []): Promise<Price> {
  const price = (await prices()).find(({ id }) => id === items[0]?.price);
  if (!price) throw new ApiError(400, 'No such price.');
  return price;
}

async function createPrice({
  lookup_key = '',
  metadata = {},
  product_data,
  recurring,
  unit_amount,
}: Sent<Stripe.PriceCreateParams>): Promise<Price> {
  await lockUntilCommit('prices');
  const price: Price = {
    id: `price_${randomPart()}`,
    object: 'price',
    lookup_key,
    metadata: metadata as Stripe.Metadata,
    nickname: product_data?.name ?? null,
    unit_amount: Number(unit_amount),
    recurring: { interval: recurring?.interval ?? 'month' },
  };
  await remember('prices', [...(await prices()), price]);
  return price;
}

async function createCustomer({ email, metadata }: Sent<Stripe.CustomerCreateParams>): Promise<object> {
  const customer: Account['customer'] = {
    id: `cus_${randomPart()}`,
    object: 'customer',
    email: email ?? null,
    metadata: metadata as Stripe.Metadata,
    balance: 0,
    invoice_settings: { default_payment_method: null },
  };
  await remember(customer.id, { customer, isDeleted: false, objects: [], events: [] } satisfies Account);
  return customer;
}

function createSession({
  customer = '',
  line_items,
  subscription_data,
  success_url = '',
  cancel_url = '',
}: Sent<Stripe.Checkout.SessionCreateParams>): Promise<object> {
  return withAccount(customer, async (account) => {
    const id = newId(account, 'cs');
    const urls = { url: absoluteUrl(`/test-payments/${id}`), success_url, cancel_url };
    return add(account, {
      id,
      object: 'checkout.session',
      customer,
      status: 'open',
      price: await priceIn(line_items),
      subscriptionMetadata: subscription_data?.metadata as Stripe.Metadata | undefined,
      ...urls,
    });
  });
}

function detach(account: Account, id: string): object {
  const method = one(account, 'payment_method', id);
  account.objects = account.objects.filter((other) => other !== method);
  for (const holder of [account.customer.invoice_settings, ...all(account, 'subscription')])
    if (holder.default_payment_method === id) holder.default_payment_method = null;
  return { ...method, customer: null };
}

async function update(
  account: Account,
  subscription: Subscription,
  fields: Sent<Stripe.SubscriptionUpdateParams>,
): Promise<Subscription> {
  const { cancel_at_period_end, default_payment_method, items } = fields;
  if (cancel_at_period_end) subscription.cancel_at_period_end = cancel_at_period_end === 'true';
  if (default_payment_method)
    subscription.default_payment_method = one(account, 'payment_method', default_payment_method).id;
  if (items) {
    dropPendingUpdate(account, subscription);
    const { item, invoice } = await change(account, subscription, fields);
    subscription.pending_update = { subscription_items: [item] };
    issue(account, invoice, 'present');
  }
  announce(account, 'customer.subscription.updated', subscription);
  return subscription;
}

async function change(
  account: Account,
  subscription: Subscription,
  { items, trial_end, billing_cycle_anchor }: Terms,
): Promise<ReturnType<typeof prorate>> {
  return prorate(
    account,
    subscription,
    await priceIn(items),
    trial_end === 'now' || billing_cycle_anchor?.type === 'now',
  );
}

/** A failed attempt is recorded before it is reported. */
async function pay(
  id: string,
  { payment_method, off_session }: Sent<Stripe.InvoicePayParams>,
): Promise<Invoice> {
  const [verdict, paid] = await withAccount(id, (account) => {
    const invoice = openInvoice(account, id);
    const card = payment_method
      ? one(account, 'payment_method', payment_method)
      : cardFor(account, subscriptionOf(account, invoice));
    return [
      collect(account, invoice, card, off_session === 'false' ? 'present' : 'absent'),
      invoice,
    ] as const;
  });
  if (verdict === 'succeeded') return paid;
  throw new ApiError(
    402,
    verdict === 'declined' ? 'Your card was declined.' : 'This payment needs authentication.',
    'card_error',
  );
}

function running(account: Account, id: string): Subscription {
  const subscription = one(account, 'subscription', id);
  if (subscription.ended_at !== null) throw new ApiError(400, 'A canceled subscription cannot be changed.');
  return subscription;
}

function openInvoice(account: Account, id: string): Invoice {
  const invoice = one(account, 'invoice', id);
  if (invoice.status !== 'open') throw new ApiError(400, `Invoice is already ${invoice.status}.`);
  return invoice;
}

/** Stripe leaves an invoice's payments out unless it is asked for them. */
function expanded({ payments, ...invoice }: Invoice, isAsked = false): object {
  return isAsked ? { ...invoice, payments } : invoice;
}
