import { day, second } from '#shared/kit/dates.ts';
import { cardFor, draftInvoice, issue, lineFor, voidInvoice } from './invoices.ts';
import {
  type Account,
  add,
  all,
  announce,
  type Invoice,
  type Item,
  newId,
  one,
  type Price,
  type Subscription,
  unixNow,
} from './objects.ts';

const daySeconds = day / second;
const timeFields = [
  'created',
  'start',
  'end',
  'start_date',
  'ended_at',
  'paid_at',
  'current_period_start',
  'current_period_end',
];

export function subscribe(
  account: Account,
  price: Price,
  {
    trialDays,
    cardId,
    metadata = {},
  }: { trialDays?: number; cardId?: string; metadata?: Subscription['metadata'] },
): Subscription {
  const item = itemFrom({ id: newId(account, 'si'), object: 'subscription_item', price }, unixNow());
  if (trialDays) item.current_period_end = unixNow() + trialDays * daySeconds;
  const subscription: Subscription = {
    id: newId(account, 'sub'),
    object: 'subscription',
    customer: account.customer.id,
    status: trialDays ? 'trialing' : 'incomplete',
    start_date: unixNow(),
    ended_at: null,
    cancel_at: null,
    cancel_at_period_end: false,
    default_payment_method: cardId ?? null,
    latest_invoice: null,
    items: { data: [item] },
    pending_update: null,
    metadata,
  };
  add(account, subscription, 'customer.subscription.created');
  if (!trialDays)
    issue(account, draftInvoice(account, subscription, [lineFor(item)], 'subscription_create'), 'first');
  return subscription;
}

export function cancel(account: Account, subscription: Subscription, moment = unixNow()): Subscription {
  subscription.status = 'canceled';
  subscription.ended_at = moment;
  announce(account, 'customer.subscription.deleted', subscription);
  return subscription;
}

/** The invoice for moving to another price today, with credit for the time not used. */
export function prorate(
  account: Account,
  subscription: Subscription,
  price: Price,
  restarts: boolean,
): { invoice: Invoice; item: Item } {
  const [old] = subscription.items.data;
  const shareLeft =
    (old.current_period_end - unixNow()) / (old.current_period_end - old.current_period_start);
  const rest = (item: Item, sign: number, label: string): ReturnType<typeof lineFor> => ({
    amount: Math.round(sign * shareLeft * lineFor(item).amount),
    description: `${label} time on ${item.price.nickname}`,
    period: { start: unixNow(), end: old.current_period_end },
  });
  const item = restarts ? itemFrom({ ...old, price }, unixNow()) : { ...old, price };
  const credit = subscription.status === 'trialing' ? [] : [rest(old, -1, 'Unused')];
  const lines = [...credit, restarts ? lineFor(item) : rest(item, 1, 'Remaining')];
  return { item, invoice: draftInvoice(account, subscription, lines, 'subscription_update') };
}

export function dropPendingUpdate(account: Account, { pending_update, latest_invoice }: Subscription): void {
  if (pending_update) voidInvoice(account, one(account, 'invoice', latest_invoice));
}

/** Stripe would try a failed renewal again over some weeks. Here it waits for the member until the period ends. */
export function catchUp(account: Account): void {
  for (const subscription of all(account, 'subscription')) {
    while (subscription.ended_at === null && subscription.items.data[0].current_period_end <= unixNow()) {
      const { status, cancel_at_period_end: isStopped, items } = subscription;
      const lapses =
        isStopped || status === 'past_due' || (status === 'trialing' && !cardFor(account, subscription));
      dropPendingUpdate(account, subscription);
      if (lapses) cancel(account, subscription, items.data[0].current_period_end);
      else renew(account, subscription);
    }
  }
}

/** The site's clock stays put. Moving one customer's whole history back comes to the same, and disturbs nobody else. */
export function moveOn(account: Account, days?: number): void {
  const periodEnd = all(account, 'subscription')[0]?.items.data[0].current_period_end ?? 0;
  const seconds = days ? days * daySeconds : Math.max(0, periodEnd - unixNow() + 60);
  account.objects = JSON.parse(JSON.stringify(account.objects), (name, value: unknown) =>
    timeFields.includes(name) && typeof value === 'number' ? value - seconds : value,
  ) as Account['objects'];
  catchUp(account);
  announce(account, 'customer.updated', account.customer);
}

function renew(account: Account, subscription: Subscription): void {
  const [old] = subscription.items.data;
  const item = itemFrom(old, old.current_period_end);
  subscription.items.data = [item];
  const invoice = {
    ...draftInvoice(account, subscription, [lineFor(item)], 'subscription_cycle'),
    created: item.current_period_start,
  };
  if (issue(account, invoice, 'absent') === 'succeeded') return;
  subscription.status = 'past_due';
  announce(account, 'customer.subscription.updated', subscription);
}

function itemFrom(item: Omit<Item, 'current_period_start' | 'current_period_end'>, start: number): Item {
  const end = new Date(start * second);
  const date = end.getUTCDate();
  end.setUTCMonth(end.getUTCMonth() + (item.price.recurring.interval === 'year' ? 12 : 1));
  if (end.getUTCDate() !== date) end.setUTCDate(0);
  return { ...item, current_period_start: start, current_period_end: end.getTime() / second };
}
