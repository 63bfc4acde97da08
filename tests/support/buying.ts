import { billingApi } from '#shared/billing/api.ts';
import { testPaymentsApi } from '#shared/demo/test-payments.ts';

export const planIds = { monthly: 1, yearly: 2, basic: 3, plus: 4 };

/** Pays at the checkout, without coming back from it. */
export async function pay(member, planId = planIds.monthly, card = 'succeeds') {
  const { sessionId } = await member.call(billingApi.checkout, { planId });
  return member.call(testPaymentsApi.pay, { sessionId, card, isAuthenticated: true });
}

export async function buy(member, planId?, card?) {
  await member.fetch((await pay(member, planId, card)).url);
  return member.call(billingApi.subscription);
}

/** By some days, or else just past the period's end. */
export async function moveOn(member, days?) {
  await member.call(testPaymentsApi.moveOn, { days });
  await member.call(billingApi.refresh);
}

export async function failRenewal(member, planId?) {
  await buy(member, planId, 'fails-on-renewal');
  await moveOn(member);
  return (await member.call(billingApi.paymentInfo)).failedPayment;
}

export async function addCard(member, card = 'succeeds') {
  const { clientSecret } = await member.call(billingApi.setUpCard);
  const { paymentMethodId } = await member.call(testPaymentsApi.confirm, {
    clientSecret,
    card,
    isAuthenticated: true,
  });
  await member.call(billingApi.addCard, { paymentMethodId });
  return paymentMethodId;
}

export const hasAccess = async (member) => (await member.call(billingApi.currentPlan)).hasPremiumAccess;

/** Newest first, like "paid 1900". */
export const paymentsOf = async (member) =>
  (await member.call(billingApi.paymentInfo)).payments.map(({ state, cents }) => `${state} ${cents}`);
