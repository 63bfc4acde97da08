import type { Domain } from '#server/platform/domain.ts';
import { stopChildPlanJob } from './child-plans.ts';
import { closeCustomerJob, erasure, stopRenewingJob } from './erasure.ts';
import { memberData } from './member-data.ts';
import { pages } from './pages.ts';
import { routes } from './routes.ts';
import { reconcileJob, syncJob } from './sync.ts';
import { stripeWebhook } from './webhook.ts';
import { merging } from './merging.ts';

export const billing: Domain = {
  name: 'billing',
  routes,
  pages,
  webhooks: [stripeWebhook],
  jobs: [syncJob, reconcileJob, stopRenewingJob, stopChildPlanJob, closeCustomerJob],
  memberData,
  erasure,
  merging,
};

export { openCheckout } from './buying.ts';
export { renewChildPlan, stopChildPlanJob } from './child-plans.ts';
export { isSponsoredByAut, makeBatch, redeem } from './codes.ts';
export { stopRenewingJob } from './erasure.ts';
export { bannerFrom, failureQuery, subscriptionOf, teacherPlanOf } from './overview.ts';
export { allPlans, createPrices, plansOnSale } from './plans.ts';
export { pays } from './routes.ts';
export { reconcileJob, sync } from './sync.ts';
export { taxDocument } from './tax-documents.ts';
