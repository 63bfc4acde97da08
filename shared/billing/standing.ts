import { day } from '#shared/kit/dates.ts';
import type { PaymentState, Subscription } from './schemas.ts';

export const graceDays = 7;
export const trialDays = 30;
export const trialPlanSlug = 'basic';

/** What Stripe says of a subscription. Times are in milliseconds. */
export interface SubscriptionFacts {
  status: string;
  startedAt: number;
  periodEndsAt: number;
  endedAt: number | null;
  autoRenew: boolean;
  hasCard: boolean;
  /** Oldest first. */
  payments: PaymentFacts[];
}

export interface PaymentFacts {
  state: PaymentState;
  datedAt: number;
  /** The end of the period that it is for. */
  coversUntil: number;
  isForChange: boolean;
}

export interface Standing {
  state: Subscription['state'];
  accessEndsAt: number;
  /** On a reversed change of plan, the end of what was paid for before it. */
  keptUntil?: number;
}

/** A plan that will renew gets the grace in advance, so that an outage at renewal time locks nobody out. */
export function standingOf(facts: SubscriptionFacts): Standing {
  const { status, startedAt, periodEndsAt, endedAt, autoRenew, hasCard, payments } = facts;
  const grace = graceDays * day;
  const { reversedAt, keptUntil } = reversalIn(payments);

  if (!['trialing', 'active', 'past_due', 'unpaid'].includes(status))
    return {
      state: 'ended',
      accessEndsAt: Math.min(
        reversedAt ?? Infinity,
        status === 'canceled' ? (endedAt ?? startedAt) : startedAt,
      ),
    };
  if (status === 'past_due' || status === 'unpaid') {
    const failedAt = payments.find(({ state }) => state === 'failed')?.datedAt ?? startedAt;
    return { state: 'overdue', accessEndsAt: reversedAt ?? failedAt + grace };
  }
  if (reversedAt !== undefined) return { state: 'reversed', accessEndsAt: reversedAt, keptUntil };
  const isTrial = status === 'trialing';
  const willRenew = autoRenew && (hasCard || !isTrial);
  return { state: isTrial ? 'trial' : 'active', accessEndsAt: periodEndsAt + (willRenew ? grace : 0) };
}

/** Taking back the cost of a change of plan leaves the time that an earlier payment bought. */
function reversalIn(payments: PaymentFacts[]): { reversedAt?: number; keptUntil?: number } {
  const taken = payments.filter(({ state }) => state !== 'failed' && state !== 'cancelled');
  const last = taken.at(-1);
  if (!last || last.state === 'paid') return {};
  const earlier = taken.findLast(({ state, isForChange }) => state === 'paid' || !isForChange);
  if (earlier?.state !== 'paid' || earlier.coversUntil <= last.datedAt) return { reversedAt: last.datedAt };
  const keptUntil = earlier.coversUntil;
  return keptUntil >= last.coversUntil ? {} : { reversedAt: keptUntil, keptUntil };
}
