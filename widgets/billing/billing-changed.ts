import { billingApi } from '#shared/billing/api.ts';
import { refresh } from '../runtime/queries.ts';
import { store } from '../store.ts';
import { currentSubscription, paymentInfo } from './billing-slices.ts';

export async function billingChanged(): Promise<void> {
  refresh(billingApi.currentPlan);
  await Promise.all([store.dispatch(paymentInfo.fetch()), store.dispatch(currentSubscription.fetch())]);
}
