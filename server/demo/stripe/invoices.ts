import { formatPrice } from '#shared/billing/money.ts';
import { type Outcome, type TestCard, testCards } from '#shared/demo/test-payments.ts';
import { now } from '#server/platform/clock.ts';
import {
  type Account,
  add,
  all,
  announce,
  type Invoice,
  type Item,
  type Line,
  newId,
  one,
  type PaymentIntent,
  type PaymentMethod,
  type Subscription,
  unixNow,
} from './objects.ts';

/** `first` is the payment at checkout, and `absent` one that nobody is there to authenticate. */
type Presence = 'first' | 'present' | 'absent';

export function verdictOn(card: TestCard, isAuthenticated = false): Outcome['status'] {
  if (card === 'declined') return 'declined';
  return card === 'needs-authentication' && !isAuthenticated ? 'requires_action' : 'succeeded';
}

export function attachCard(account: Account, behaviour: TestCard): PaymentMethod {
  const card = {
    brand: 'visa',
    last4: testCards[behaviour].lastDigits,
    exp_month: 12,
    exp_year: now().getFullYear() + 3,
  };
  const method = {
    id: newId(account, 'pm'),
    object: 'payment_method' as const,
    customer: account.customer.id,
    card,
    metadata: { behaviour },
  };
  return add(account, method, 'payment_method.attached');
}

export function cardFor(account: Account, subscription: Subscription): PaymentMethod | undefined {
  const id = subscription.default_payment_method ?? account.customer.invoice_settings.default_payment_method;
  return all(account, 'payment_method').find((method) => method.id === id);
}

export function lineFor({ price, current_period_start: start, current_period_end: end }: Item): Line {
  const cents = price.unit_amount ?? 0;
  return {
    amount: cents,
    description: `1 × ${price.nickname} (at ${formatPrice({ cents, period: price.recurring.interval })})`,
    period: { start, end },
  };
}

/** Credit from an earlier change of plan comes off what is due. */
export function draftInvoice(
  account: Account,
  subscription: Subscription,
  lines: Line[],
  reason: Invoice['billing_reason'],
): Invoice {
  const total = lines.reduce((sum, { amount }) => sum + amount, 0);
  const count = String(all(account, 'invoice').length + 1).padStart(4, '0');
  return {
    id: newId(account, 'in'),
    object: 'invoice',
    customer: account.customer.id,
    number: `${account.customer.id.slice(-8).toUpperCase()}-${count}`,
    status: 'open',
    billing_reason: reason,
    total,
    amount_due: Math.max(0, total + account.customer.balance),
    attempted: false,
    created: unixNow(),
    lines: { data: lines },
    parent: { subscription_details: { subscription: subscription.id } },
    status_transitions: { paid_at: null },
    payments: { data: [] },
  };
}

export function issue(account: Account, invoice: Invoice, presence: Presence): Outcome['status'] {
  const subscription = subscriptionOf(account, invoice);
  const id = newId(account, 'pi');
  add(account, {
    id,
    object: 'payment_intent',
    status: 'requires_payment_method',
    client_secret: `${id}_secret`,
    payment_method: null,
  });
  invoice.payments.data.push({ is_default: true, payment: { type: 'payment_intent', payment_intent: id } });
  account.customer.balance = Math.min(0, invoice.total + account.customer.balance);
  subscription.latest_invoice = add(account, invoice).id;
  return collect(account, invoice, cardFor(account, subscription), presence, invoice.created);
}

export function collect(
  account: Account,
  invoice: Invoice,
  card: PaymentMethod | undefined,
  presence: Presence,
  moment = unixNow(),
): Outcome['status'] {
  const behaviour = card?.metadata.behaviour;
  const isDeclined =
    !behaviour ||
    behaviour === 'fails-on-renewal' ||
    (behaviour === 'needs-authentication' && presence === 'absent');
  const verdict =
    invoice.amount_due === 0 || presence === 'first'
      ? 'succeeded'
      : isDeclined
        ? 'declined'
        : verdictOn(behaviour);
  invoice.attempted = true;
  if (verdict === 'succeeded') settle(account, invoice, moment);
  else {
    intentOf(account, invoice).status =
      verdict === 'declined' ? 'requires_payment_method' : 'requires_action';
    announce(
      account,
      verdict === 'declined' ? 'invoice.payment_failed' : 'invoice.payment_action_required',
      invoice,
    );
  }
  return verdict;
}

export function settle(account: Account, invoice: Invoice, moment: number): void {
  const [subscription, intent] = [subscriptionOf(account, invoice), intentOf(account, invoice)];
  intent.status = 'succeeded';
  invoice.status = 'paid';
  invoice.status_transitions.paid_at = moment;
  if (invoice.amount_due > 0) {
    const charge = { customer: account.customer.id, amount: invoice.amount_due, payment_intent: intent.id };
    add(account, {
      ...charge,
      id: newId(account, 'ch'),
      object: 'charge',
      paid: true,
      amount_refunded: 0,
      refunded: false,
      disputed: false,
    });
  }
  if (subscription.pending_update) subscription.items.data = subscription.pending_update.subscription_items;
  subscription.pending_update = null;
  if (subscription.ended_at === null) subscription.status = 'active';
  announce(account, 'invoice.paid', invoice);
  announce(account, 'customer.subscription.updated', subscription);
}

export function voidInvoice(account: Account, invoice: Invoice): Invoice {
  account.customer.balance += invoice.amount_due - invoice.total;
  invoice.status = 'void';
  intentOf(account, invoice).status = 'canceled';
  subscriptionOf(account, invoice).pending_update = null;
  announce(account, 'invoice.voided', invoice);
  return invoice;
}

export function intentOf(account: Account, { payments }: Invoice): PaymentIntent {
  return one(account, 'payment_intent', payments.data[0]?.payment.payment_intent);
}

export function subscriptionOf(account: Account, { parent }: Invoice): Subscription {
  return one(account, 'subscription', parent.subscription_details.subscription);
}
