import { staffMember } from '#server/domains/members/index.ts';
import { now } from '#server/platform/clock.ts';
import { paymentAccount } from '#server/platform/gateways/payments.ts';
import { type Page, page } from '#server/platform/http/page.ts';
import { anyone, signedIn } from '#server/platform/http/policy.ts';
import { queryText } from '#server/platform/http/visit.ts';
import type { Member } from '#server/platform/sessions.ts';
import { settings } from '#server/platform/settings.ts';
import { billingUrl, checkoutReturnUrl, pricingUrl, staffPlansUrl } from '#shared/billing/urls.ts';
import { Refusal } from '#shared/kit/errors.ts';
import { localPath } from '#shared/kit/urls.ts';
import { billingPage, unconfirmedPage } from '#templates/billing/billing-page.tsx';
import { type Pricing, pricingPage } from '#templates/billing/pricing-page.tsx';
import { staffPlansPage } from '#templates/billing/staff-page.tsx';
import { codeBatches } from './codes.ts';
import { currentPlanOf, paymentInfoOf } from './overview.ts';
import { allPlans, plansOnSale } from './plans.ts';
import { currentSubscription } from './records.ts';
import { pays } from './routes.ts';
import { sync } from './sync.ts';

export const pages: Page[] = [
  page(pricingUrl(), anyone, async ({ member }, visit) =>
    pricingPage({
      plans: await plansOnSale(),
      buyer: buyerOf(member),
      current: member ? await currentPlanOf(member) : undefined,
      returnTo: localPath(queryText(visit, 'returnTo')),
      isManaged: member?.isManaged ?? false,
      isParent: member?.primaryRole === 'Parent',
      dailySeconds: settings().PAYWALL === 'on' ? settings().PAYWALL_DAILY_TIME : null,
    }),
  ),

  page(billingUrl, signedIn, async ({ member }) =>
    billingPage({
      current: await currentPlanOf(member),
      info: await paymentInfoOf(member.id),
      takesCards: paymentAccount() !== undefined && !member.isManaged,
      takesCodes:
        settings().PAYWALL === 'on' && member.primaryRole !== 'Teacher' && member.primaryRole !== 'Parent',
      isParent: member.primaryRole === 'Parent',
    }),
  ),

  // Anyone can open this address, so it proves nothing. It only asks Stripe sooner than the webhook would.
  page(checkoutReturnUrl, pays, async ({ member }, visit) => {
    await sync(member.id).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
    });
    const current = await currentSubscription(member.id, Number(queryText(visit, 'child')));
    if (!current || current.accessEndsAt <= now()) return unconfirmedPage(visit.request.originalUrl);
    return { redirect: localPath(queryText(visit, 'returnTo')) ?? billingUrl };
  }),

  page(staffPlansUrl, staffMember, async () =>
    staffPlansPage({ plans: await allPlans(), batches: await codeBatches() }),
  ),
];

function buyerOf(member: Member | null): Pricing['buyer'] {
  if (!member) return 'visitor';
  if (member.primaryRole === 'Teacher') return 'teacher';
  return member.primaryRole === 'NCEAStudent' && !member.isManaged ? 'student' : 'nobody';
}
