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
  payments: { state: PaymentState; datedAt: number }[];
}

export interface Standing {
  state: Subscription['state'];
  accessEndsAt: number;
}

/** A plan that will renew gets the grace in advance, so that an outage at renewal time locks nobody out. */
export function standingOf(facts: SubscriptionFacts): Standing {
  const { status, startedAt, periodEndsAt, endedAt, autoRenew, hasCard, payments } = facts;
  const grace = graceDays * day;
  const lastTaken = payments.findLast(({ state }) => state !== 'failed' && state !== 'cancelled');
  const reversedAt = lastTaken && lastTaken.state !== 'paid' ? lastTaken.datedAt : undefined;

  if (!['trialing', 'active', 'past_due', 'unpaid'].includes(status))
    return {
      state: 'ended',
      accessEndsAt: reversedAt ?? (status === 'canceled' ? (endedAt ?? startedAt) : startedAt),
    };
  if (status === 'past_due' || status === 'unpaid') {
    const failedAt = payments.find(({ state }) => state === 'failed')?.datedAt ?? startedAt;
    return { state: 'overdue', accessEndsAt: reversedAt ?? failedAt + grace };
  }
  if (reversedAt !== undefined) return { state: 'reversed', accessEndsAt: reversedAt };
  const isTrial = status === 'trialing';
  const willRenew = autoRenew && (hasCard || !isTrial);
  return { state: isTrial ? 'trial' : 'active', accessEndsAt: periodEndsAt + (willRenew ? grace : 0) };
}
