import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { id, line, moment, optionalLine } from '#shared/kit/fields.ts';
import { attempt, currentPlan, paymentInfo, subscription } from './schemas.ts';

const stripeId = z.string().check(z.regex(/^\w{1,200}$/, 'Choose a card.'));
const renewal = z.pick(subscription, { id: true, autoRenew: true });

export const billingApi = {
  currentPlan: endpoint({
    method: 'GET',
    path: '/member/current-plan',
    summary: "The member's plan, and any access that someone else pays for",
    input: {},
    output: currentPlan,
  }),
  paymentInfo: endpoint({
    method: 'GET',
    path: '/user/info/payment',
    summary: 'Cards, payments and any renewal that has failed',
    input: {},
    output: paymentInfo,
  }),
  subscription: endpoint({
    method: 'GET',
    path: '/member/subscription',
    summary: 'The current subscription, or null',
    input: {},
    output: z.nullable(subscription),
  }),
  refresh: endpoint({
    method: 'POST',
    path: '/member/subscription/refresh',
    summary: "Read the member's state from Stripe now, without waiting for a webhook",
    input: {},
    output: done,
  }),
  checkout: endpoint({
    method: 'POST',
    path: '/purchase/stripe/setup-checkout',
    summary: "Open Stripe's checkout for a plan. It closes any that was open before",
    input: { planId: id, returnTo: optionalLine(500) },
    output: z.object({ sessionId: z.string(), url: z.string() }),
  }),
  startTrial: endpoint({
    method: 'POST',
    path: '/schools/classroom/start-basic-trial',
    summary: "Start a verified teacher's one trial of Teacher Basic, without a card",
    input: {},
    output: currentPlan,
  }),
  setAutoRenew: endpoint({
    method: 'POST',
    path: '/member/subscription/auto-renew',
    summary: 'Turn renewal on or off',
    input: { subscriptionId: id, autoRenew: z.boolean() },
    output: renewal,
  }),
  stop: endpoint({
    method: 'POST',
    path: '/member/subscription/stop-subscription',
    summary: 'Stop at the end of the paid period, or at once if a renewal is unpaid',
    input: { subscriptionId: id },
    output: renewal,
  }),
  reactivate: endpoint({
    method: 'POST',
    path: '/member/subscription/reactivate-subscription',
    summary: 'Carry on with a plan that was stopped and has not yet ended',
    input: { subscriptionId: id },
    output: renewal,
  }),
  quoteChange: endpoint({
    method: 'GET',
    path: '/member/subscription/change',
    summary: 'What changing to another plan would cost today',
    input: { planId: id },
    output: z.object({ dueCents: z.int(), creditCents: z.int(), renewsAt: moment }),
  }),
  changePlan: endpoint({
    method: 'POST',
    path: '/member/subscription/change',
    summary: 'Change plan, unless that now costs more than the member was shown',
    input: { planId: id, shownCents: z.int() },
    output: attempt,
  }),
  setUpCard: endpoint({
    method: 'POST',
    path: '/stripe/card/setup',
    summary: 'Begin a SetupIntent, which the browser confirms with Stripe',
    input: {},
    output: z.object({ clientSecret: z.string() }),
  }),
  addCard: endpoint({
    method: 'POST',
    path: '/stripe/card/add',
    summary:
      'Keep a card that was set up. It becomes the default if there is none, or if a renewal has failed',
    input: { paymentMethodId: stripeId },
    output: paymentInfo,
  }),
  setDefaultCard: endpoint({
    method: 'POST',
    path: '/stripe/card/default',
    summary: 'Choose the card that renewals use',
    input: { cardId: stripeId },
    output: paymentInfo,
  }),
  removeCard: endpoint({
    method: 'POST',
    path: '/stripe/card/remove',
    summary: 'Remove a card, unless it is the only one of a plan that renews',
    input: { cardId: stripeId },
    output: paymentInfo,
  }),
  retryPayment: endpoint({
    method: 'POST',
    path: '/account/billing/payments/{id}/retry',
    summary: 'Pay a failed renewal now. A card that is named becomes the default',
    input: { id, cardId: z.optional(stripeId) },
    output: attempt,
  }),
  dismissFailure: endpoint({
    method: 'POST',
    path: '/member/dismiss-failed-payment-banner',
    summary: "Hide a failed payment's banner from the home page",
    input: { id },
    output: done,
  }),
  receipt: endpoint({
    method: 'GET',
    path: '/account/billing/payments/{id}/receipt',
    summary: 'A GST receipt as a PDF',
    input: { id },
    output: z.file(),
  }),
  redeem: endpoint({
    method: 'POST',
    path: '/payments/redeem',
    summary: 'Redeem a code for access',
    input: { code: line('Enter your code.', 60) },
    output: z.object({ endsAt: moment, sponsor: z.nullable(z.string()) }),
  }),
};
