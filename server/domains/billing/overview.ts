// What members see of their billing. It reads only our copy, so it works while Stripe is down.
import { sql } from 'kysely';
import { coverageOf, hasPremiumAccess, seatsOf } from '#server/domains/access/index.ts';
import { verifiedSchoolId } from '#server/domains/members/index.ts';
import { now } from '#server/platform/clock.ts';
import { db, isoText } from '#server/platform/db/index.ts';
import type { MemberQuery } from '#server/platform/db/read-together.ts';
import type { Member } from '#server/platform/sessions.ts';
import type { CurrentPlan, FailedPayment, PaymentInfo, Plan, Subscription } from '#shared/billing/schemas.ts';
import { trialPlanSlug } from '#shared/billing/standing.ts';
import { allPlans, isSameKind, plansOnSale } from './plans.ts';
import { currentSubscription, findCustomer, subscriptionsOf } from './records.ts';

type FailureRow = Omit<FailedPayment, 'hasAccess'> & { isDismissed: boolean };

const descriptionWithChild = sql<string>`description || coalesce((select ', for ' || first_name
  from subscriptions join members on members.id = child_id where subscriptions.id = subscription_id), '')`;

export async function subscriptionOf(
  memberId: number,
  childId?: number,
): Promise<(Subscription & { plan: Plan | null }) | null> {
  const current = await currentSubscription(memberId, childId);
  if (!current) return null;
  const plan = (await allPlans()).find(({ id }) => id === current.planId) ?? null;
  const isKept = current.state === 'reversed' && current.accessEndsAt > now();
  const keptUntil = isKept ? current.accessEndsAt.toISOString() : undefined;
  return { ...current, plan, keptUntil, periodEndsAt: current.periodEndsAt.toISOString() };
}

export async function currentPlanOf(member: Member): Promise<CurrentPlan> {
  const subscription = await subscriptionOf(member.id);
  const plan = subscription?.plan ?? null;
  return {
    plan,
    subscription,
    coverage: await coverageOf(member.id),
    hasPremiumAccess: await hasPremiumAccess(member),
    seats: plan?.seats ? await seatsOf({ ownerId: member.id, schoolId: null }) : null,
    alternatives: (await plansOnSale()).filter(
      (other) => plan && other.id !== plan.id && isSameKind(plan, other),
    ),
    trial: await trialFor(member),
  };
}

export async function trialFor({ id, primaryRole }: Member): Promise<CurrentPlan['trial']> {
  const isOffered =
    primaryRole === 'Teacher' && (await plansOnSale()).some(({ slug }) => slug === trialPlanSlug);
  if (!isOffered || (await teacherPlanOf(id)).hasPriorSubscription) return 'none';
  return (await verifiedSchoolId(id)) === null ? 'needs-verification' : 'available';
}

export async function teacherPlanOf(
  memberId: number,
): Promise<{ subscriptionTier: string | null; hasPriorSubscription: boolean }> {
  const tiers = (await allPlans()).filter(({ seats }) => seats !== null);
  const had = (await subscriptionsOf(memberId)).filter(({ planId }) => tiers.some(({ id }) => id === planId));
  const live = had.find(({ accessEndsAt }) => accessEndsAt > now());
  return {
    subscriptionTier: tiers.find(({ id }) => id === live?.planId)?.slug ?? null,
    hasPriorSubscription: had.length > 0,
  };
}

export async function paymentInfoOf(memberId: number): Promise<PaymentInfo> {
  const [subscription, failures] = [await subscriptionOf(memberId), await failureQuery(memberId).execute()];
  const cards = (await findCustomer(memberId))?.cards ?? [];
  return {
    cards,
    plan: subscription?.plan ?? null,
    subscriptionId: subscription?.id ?? null,
    paymentMethodId: cards.find(({ isDefault }) => isDefault)?.id ?? null,
    failedPayment: failures.map(asFailure)[0] ?? null,
    failedPaymentBannerId: bannerFrom(failures)?.id ?? null,
    payments: await db()
      .selectFrom('payments')
      .select(['id', 'cents', 'refundedCents', 'state', isoText('datedAt').as('datedAt')])
      .select(descriptionWithChild.as('description'))
      .where('memberId', '=', memberId)
      .orderBy('id', 'desc')
      .execute(),
  };
}

export const failureQuery: MemberQuery<FailureRow> = (memberId) =>
  db()
    .selectFrom('payments')
    .innerJoin('subscriptions', 'subscriptions.id', 'payments.subscriptionId')
    .select([
      'payments.id',
      'payments.cents',
      'isDismissed',
      'isForChild',
      isoText('accessEndsAt').as('accessEndsAt'),
    ])
    .where('payments.memberId', '=', memberId)
    .where('payments.state', '=', 'failed')
    .orderBy('payments.id');

/** What a home page shows of `failureQuery`. */
export function bannerFrom(failures: FailureRow[]): FailedPayment | undefined {
  return failures.filter(({ isDismissed }) => !isDismissed).map(asFailure)[0];
}

function asFailure(row: FailureRow): FailedPayment {
  return { ...row, hasAccess: new Date(row.accessEndsAt) > now() };
}
