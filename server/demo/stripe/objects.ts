// The parts of Stripe's objects that the stand-in keeps. Each field's name and type come from the SDK.
import { randomUUID } from 'node:crypto';
import type Stripe from 'stripe';
import { now } from '#server/platform/clock.ts';
import type { TestCard } from '#shared/demo/test-payments.ts';
import { second } from '#shared/kit/dates.ts';

type Some<Full extends { id: string; object: string }, Name extends keyof Full> = Pick<
  Full,
  'id' | 'object' | Name
>;

export type Price = Some<Stripe.Price, 'lookup_key' | 'metadata' | 'nickname' | 'unit_amount'> & {
  recurring: Pick<Stripe.Price.Recurring, 'interval'>;
};

export type Customer = Some<Stripe.Customer, 'email' | 'metadata' | 'balance'> & {
  invoice_settings: Pick<Stripe.Customer.InvoiceSettings, 'default_payment_method'>;
};

export type PaymentMethod = Some<Stripe.PaymentMethod, 'customer'> & {
  card: Pick<Stripe.PaymentMethod.Card, 'brand' | 'last4' | 'exp_month' | 'exp_year'>;
  metadata: { behaviour: TestCard };
};

export type Item = Some<Stripe.SubscriptionItem, 'current_period_start' | 'current_period_end'> & {
  price: Price;
};

export type Subscription = Some<
  Stripe.Subscription,
  | 'customer'
  | 'status'
  | 'start_date'
  | 'ended_at'
  | 'cancel_at'
  | 'cancel_at_period_end'
  | 'default_payment_method'
  | 'latest_invoice'
  | 'metadata'
> & { items: { data: [Item] }; pending_update: { subscription_items: [Item] } | null };

export type Line = Pick<Stripe.InvoiceLineItem, 'amount' | 'description' | 'period'>;

export type Invoice = Some<
  Stripe.Invoice,
  'customer' | 'number' | 'status' | 'billing_reason' | 'total' | 'amount_due' | 'attempted' | 'created'
> & {
  lines: { data: Line[] };
  parent: { subscription_details: Pick<Stripe.Invoice.Parent.SubscriptionDetails, 'subscription'> };
  status_transitions: Pick<Stripe.Invoice.StatusTransitions, 'paid_at'>;
  payments: { data: Pick<Stripe.InvoicePayment, 'is_default' | 'payment'>[] };
};

export type PaymentIntent = Some<Stripe.PaymentIntent, 'status' | 'client_secret' | 'payment_method'>;
export type SetupIntent = Some<Stripe.SetupIntent, 'status' | 'client_secret'>;
export type Charge = Some<
  Stripe.Charge,
  'customer' | 'amount' | 'amount_refunded' | 'paid' | 'refunded' | 'disputed' | 'payment_intent'
>;
export type Dispute = Some<Stripe.Dispute, 'charge' | 'status'>;
export type Session = Some<
  Stripe.Checkout.Session,
  'customer' | 'status' | 'url' | 'success_url' | 'cancel_url'
> & { price: Price; subscriptionMetadata?: Stripe.Metadata };

export type StripeObject =
  | Customer
  | PaymentMethod
  | Subscription
  | Invoice
  | PaymentIntent
  | SetupIntent
  | Charge
  | Dispute
  | Session;

export interface Event {
  type: Stripe.Event.Type;
  object: StripeObject;
}

/** Everything about one customer. */
export interface Account {
  customer: Customer;
  isDeleted: boolean;
  /** Newest first, as Stripe lists them. */
  objects: StripeObject[];
  /** Those not yet handed over for delivery. */
  events: Event[];
}

/** An error in Stripe's own shape. */
export class ApiError extends Error {
  readonly status: number;
  readonly type: string;

  constructor(status: number, message: string, type = 'invalid_request_error') {
    super(message);
    this.status = status;
    this.type = type;
  }
}

type OfKind<Kind> = Extract<StripeObject, { object: Kind }>;

export function all<Kind extends StripeObject['object']>({ objects }: Account, kind: Kind): OfKind<Kind>[] {
  return objects.filter((each): each is OfKind<Kind> => each.object === kind);
}

export function one<Kind extends StripeObject['object']>(
  account: Account,
  kind: Kind,
  id: unknown,
): OfKind<Kind> {
  const found = all(account, kind).find((each) => each.id === id);
  if (!found) throw new ApiError(404, `No such ${kind}.`);
  return found;
}

export function add<Added extends StripeObject>(
  account: Account,
  object: Added,
  event?: Event['type'],
): Added {
  account.objects.unshift(object);
  if (event) announce(account, event, object);
  return object;
}

export function announce(account: Account, type: Event['type'], object: StripeObject): void {
  account.events.push({ type, object: structuredClone(object) });
}

export function randomPart(): string {
  return randomUUID().replaceAll('-', '').slice(-12);
}

/** An id holds its customer's, so that any object's account can be found from it. */
export function newId({ customer }: Account, prefix: string): string {
  return `${prefix}_${customer.id.slice('cus_'.length)}_${randomPart()}`;
}

export function customerIdIn(id: string): string {
  return `cus_${id.split('_')[1]}`;
}

export function unixNow(): number {
  return Math.floor(now().getTime() / second);
}
