import { staffMember } from '#server/domains/members/index.ts';
import { narrow, signedIn } from '#server/platform/http/policy.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import { pathId } from '#server/platform/http/visit.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import { billingApi as api } from '#shared/billing/api.ts';
import { staffBillingApi as staffApi } from '#shared/billing/staff-api.ts';
import { minute } from '#shared/kit/dates.ts';
import { forbidden } from '#shared/kit/errors.ts';
import { openCheckout, startTrial } from './buying.ts';
import { addCard, removeCard, setDefaultCard, setUpCard } from './cards.ts';
import { changePlan, quoteChange } from './changing-plan.ts';
import { codeBatches, codesAsFile, makeBatch, redeem, withdrawBatch } from './codes.ts';
import { currentPlanOf, paymentInfoOf, subscriptionOf } from './overview.ts';
import { allPlans, savePlan } from './plans.ts';
import { ownPayment } from './records.ts';
import { dismissFailure, retryPayment, setOwnAutoRenew } from './renewing.ts';
import { sync } from './sync.ts';
import { receiptFor } from './tax-documents.ts';

/** Stripe limits the whole site's calls, so one member must not use them up. */
const stripeCalls = new RateLimit({
  name: 'billing',
  allowed: 60,
  per: minute,
  message: 'That is a lot of changes at once. Wait a minute.',
});

export const pays = narrow(signedIn, async ({ member }) => {
  if (member.isManaged)
    throw forbidden(
      'A teacher manages this account. Make it your own before you pay, by confirming an email address.',
    );
  await stripeCalls.spend(member.id);
  return {};
});

const ownsPayment = narrow(pays, async ({ member }, visit) => ({
  payment: await ownPayment(member.id, pathId(visit)),
}));

export const routes: Route[] = [
  route(api.currentPlan, signedIn, ({ member }) => currentPlanOf(member)),
  route(api.paymentInfo, signedIn, ({ member }) => paymentInfoOf(member.id)),
  route(api.subscription, signedIn, ({ member }) => subscriptionOf(member.id)),
  route(api.redeem, signedIn, ({ member }, { code }) => redeem(member.id, code)),
  route(api.dismissFailure, signedIn, async ({ member }, { id }) =>
    dismissFailure(await ownPayment(member.id, id)),
  ),

  route(api.refresh, pays, ({ member }) => sync(member.id)),
  route(api.checkout, pays, ({ member }, { planId, returnTo }) => openCheckout(member, planId, returnTo)),
  route(api.startTrial, pays, async ({ member }) => {
    await startTrial(member);
    return currentPlanOf(member);
  }),
  route(api.setAutoRenew, pays, ({ member }, { subscriptionId, autoRenew }) =>
    setOwnAutoRenew(member.id, subscriptionId, autoRenew),
  ),
  route(api.stop, pays, ({ member }, { subscriptionId }) =>
    setOwnAutoRenew(member.id, subscriptionId, false),
  ),
  route(api.reactivate, pays, ({ member }, { subscriptionId }) =>
    setOwnAutoRenew(member.id, subscriptionId, true),
  ),
  route(api.quoteChange, pays, ({ member }, { planId }) => quoteChange(member, planId)),
  route(api.changePlan, pays, ({ member }, { planId, shownCents }) => changePlan(member, planId, shownCents)),

  route(api.setUpCard, pays, ({ member }) => setUpCard(member.id)),
  route(api.addCard, pays, async ({ member }, { paymentMethodId }) => {
    await addCard(member.id, paymentMethodId);
    return paymentInfoOf(member.id);
  }),
  route(api.setDefaultCard, pays, async ({ member }, { cardId }) => {
    await setDefaultCard(member.id, cardId);
    return paymentInfoOf(member.id);
  }),
  route(api.removeCard, pays, async ({ member }, { cardId }) => {
    await removeCard(member.id, cardId);
    return paymentInfoOf(member.id);
  }),
  route(api.retryPayment, ownsPayment, ({ member, payment }, { cardId }) =>
    retryPayment(member.id, payment, cardId),
  ),
  route(api.receipt, ownsPayment, ({ member, payment }) => receiptFor(member, payment)),

  route(staffApi.plans, staffMember, allPlans),
  route(staffApi.savePlan, staffMember, ({ member }, changes) => savePlan(member.id, changes)),
  route(staffApi.batches, staffMember, codeBatches),
  route(staffApi.makeBatch, staffMember, ({ member }, wanted) => makeBatch(member.id, wanted)),
  route(staffApi.withdrawBatch, staffMember, ({ member }, { id }) => withdrawBatch(member.id, id)),
  route(staffApi.codes, staffMember, ({ member }, { id }) => codesAsFile(member.id, id)),
];
