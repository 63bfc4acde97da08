// What a cardholder, their bank or the operator does at Stripe, outside its API.
import type { Outcome, Reversal, TestCard } from '#shared/demo/test-payments.ts';
import { conflict, notFound, orNotFound } from '#shared/kit/errors.ts';
import { moveOn, subscribe } from './cycles.ts';
import { attachCard, intentOf, settle, verdictOn } from './invoices.ts';
import { type Account, add, all, announce, ApiError, newId, one, type Session, unixNow } from './objects.ts';
import { customerIdOf, withAccount } from './records.ts';

interface Presented {
  card?: TestCard;
  isAuthenticated?: boolean;
}

export function sessionWithId(id: string): Promise<Session> {
  return inAccount(id, (account) => one(account, 'checkout.session', id));
}

export function payCheckout(
  sessionId: string,
  { card = 'declined', isAuthenticated }: Presented,
): Promise<Outcome> {
  return inAccount(sessionId, (account) => {
    const session = one(account, 'checkout.session', sessionId);
    if (session.status !== 'open')
      throw conflict('This checkout is already paid, or has been replaced by a newer one.');
    const status = verdictOn(card, isAuthenticated);
    if (status !== 'succeeded') return { status };
    subscribe(account, session.price, {
      cardId: attachCard(account, card).id,
      metadata: session.subscriptionMetadata,
    });
    session.status = 'complete';
    announce(account, 'checkout.session.completed', session);
    return { status, url: session.success_url ?? undefined };
  });
}

export function confirmIntent(
  clientSecret: string,
  { card = 'declined', isAuthenticated }: Presented,
): Promise<Outcome> {
  const id = clientSecret.replace(/_secret$/, '');
  return inAccount(id, (account) => {
    if (id.startsWith('pi_')) return authenticate(account, id, isAuthenticated);
    const intent = one(account, 'setup_intent', id);
    if (intent.status === 'succeeded') throw conflict('That card form has been used.');
    const status = verdictOn(card, isAuthenticated);
    if (status !== 'succeeded') return { status };
    intent.status = status;
    return { status, paymentMethodId: attachCard(account, card).id };
  });
}

export function moveClockOf(memberId: number, days?: number): Promise<void> {
  return inAccountOf(memberId, (account) => moveOn(account, days));
}

export function reverseLastPayment(memberId: number, how: Reversal): Promise<void> {
  return inAccountOf(memberId, (account) => {
    const [charge] = all(account, 'charge');
    if (!charge) throw conflict('Nothing has been paid yet.');
    if (how === 'refund' || how === 'part-refund') {
      charge.refunded = how === 'refund';
      charge.amount_refunded = charge.refunded ? charge.amount : Math.floor(charge.amount / 2);
      return announce(account, 'charge.refunded', charge);
    }
    const dispute =
      all(account, 'dispute').find((each) => each.charge === charge.id) ??
      add(account, {
        id: newId(account, 'dp'),
        object: 'dispute',
        charge: charge.id,
        status: 'needs_response',
      });
    charge.disputed = true;
    dispute.status = how === 'dispute' ? 'needs_response' : 'won';
    announce(account, how === 'dispute' ? 'charge.dispute.created' : 'charge.dispute.closed', dispute);
  });
}

function authenticate(account: Account, intentId: string, isAuthenticated = false): Outcome {
  const invoice = orNotFound(all(account, 'invoice').find((each) => intentOf(account, each).id === intentId));
  if (intentOf(account, invoice).status !== 'requires_action')
    return { status: invoice.status === 'paid' ? 'succeeded' : 'declined' };
  if (!isAuthenticated) return { status: 'requires_action' };
  settle(account, invoice, unixNow());
  return { status: 'succeeded' };
}

async function inAccountOf(memberId: number, work: (account: Account) => void): Promise<void> {
  const id = await customerIdOf(memberId);
  if (!id) throw conflict('Choose a plan first.');
  await inAccount(id, work);
}

function inAccount<Result>(objectId: string, work: (account: Account) => Result): Promise<Result> {
  if (!/^\w+$/.test(objectId)) throw notFound();
  return withAccount(objectId, work).catch((error: unknown) => {
    throw error instanceof ApiError ? notFound() : error;
  });
}
