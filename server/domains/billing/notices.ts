import { notify, withdrawNews } from '#server/domains/notifications/index.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import { sendMail } from '#server/platform/mail.ts';
import { absoluteUrl } from '#server/platform/settings.ts';
import type { Card, Plan } from '#shared/billing/schemas.ts';
import { billingUrl } from '#shared/billing/urls.ts';
import { day } from '#shared/kit/dates.ts';
import { failedPaymentEmail, renewalEmail, trialEndingEmail } from '#templates/emails/billing.ts';
import type { Email } from '#templates/emails/email.tsx';
import { emailOf, type OwnedSubscription } from './records.ts';

const daysOfNotice = { trial: 7, yearly: 14 };

/** Sends one reminder as a trial's end or a yearly renewal comes near. */
export async function remind(subscription: OwnedSubscription, plan: Plan, cards: Card[]): Promise<void> {
  const { id, memberId, state, autoRenew, periodEndsAt, cents, isReminded } = subscription;
  const isTrial = state === 'trial';
  const isNear = periodEndsAt <= fromNow(daysOfNotice[isTrial ? 'trial' : 'yearly'] * day);
  const isDue = isNear && (isTrial || (state === 'active' && autoRenew && plan.period === 'year'));
  if (isDue === isReminded || (isReminded && isNear)) return;
  await db().updateTable('subscriptions').set({ isReminded: isDue }).where('id', '=', id).execute();
  if (!isDue) return;
  const facts = { plan: { ...plan, cents }, date: periodEndsAt, url: absoluteUrl(billingUrl) };
  await mail(
    memberId,
    isTrial ? trialEndingEmail(facts, autoRenew && cards.length > 0) : renewalEmail(facts),
  );
}

/** Tells a teacher once that their seats are gone, and takes it back if they return. */
export async function reportLapse(subscription: OwnedSubscription, hasPaid: boolean): Promise<void> {
  const { id, memberId, state, startedAt, accessEndsAt, isLapseTold } = subscription;
  const [topic, hasLapsed] = ['plan-lapsed', accessEndsAt <= now()];
  if (!hasLapsed) await withdrawNews([topic], [memberId]);
  const neverBegan = !hasPaid && accessEndsAt <= startedAt;
  if (neverBegan || hasLapsed === isLapseTold) return;
  await db().updateTable('subscriptions').set({ isLapseTold: hasLapsed }).where('id', '=', id).execute();
  if (!hasLapsed) return;
  const isOnHold = state === 'overdue' || state === 'reversed';
  await notify([memberId], {
    topic,
    title: isOnHold ? 'Your plan is on hold' : `Your ${hasPaid ? 'plan' : 'free trial'} has ended`,
    detail: 'The students who had its seats are back on the daily free time, with all their work.',
    url: billingUrl,
  });
}

export function reportFailure(
  { memberId, accessEndsAt, isForChild }: OwnedSubscription,
  cents: number,
): Promise<void> {
  const failure = {
    cents,
    isForChild,
    accessEndsAt: accessEndsAt.toISOString(),
    hasAccess: accessEndsAt > now(),
  };
  return mail(memberId, failedPaymentEmail(failure, absoluteUrl(billingUrl)));
}

async function mail(memberId: number, email: Email): Promise<void> {
  const to = await emailOf(memberId);
  if (to) await sendMail({ to, ...email });
}
