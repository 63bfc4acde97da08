import { withQuery } from '#shared/kit/urls.ts';

export const billingUrl = '/account/billing';
export const checkoutReturnUrl = '/account/billing/return';
export const staffPlansUrl = '/staff/plans';
export const webhookPath = '/api/stripe/webhook';

/** `returnTo` is where a new plan or a code takes the member back to. */
export function pricingUrl(returnTo?: string): string {
  return withQuery('/pricing', { returnTo });
}
