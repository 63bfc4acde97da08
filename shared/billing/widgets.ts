import * as z from 'zod/mini';
import { widget } from '#shared/kit/widget.ts';
import { currentPlan, failedPayment, paymentInfo, plan } from './schemas.ts';
import { codeBatch } from './staff-api.ts';

const returnTo = z.optional(z.string());

export const pricingWidget = widget('student-pricing', {
  plans: z.array(plan),
  /** Which plans this person can buy. A visitor is sent to register. */
  buyer: z.enum(['visitor', 'student', 'teacher', 'nobody']),
  current: z.optional(currentPlan),
  returnTo,
});

export const currentPlanWidget = widget('current-plan-section', {
  current: currentPlan,
  info: paymentInfo,
  isParent: z.boolean(),
});
export const cardsWidget = widget('account-billing-cards', {});
export const retryBannerWidget = widget('retry-failed-payment-banner', {});
export const failedPaymentWidget = widget('failed-payment-banner', { failure: failedPayment });
export const redeemCodeWidget = widget('redeem-code', { returnTo });
export const staffPlansWidget = widget('staff-plans', { plans: z.array(plan), batches: z.array(codeBatch) });
