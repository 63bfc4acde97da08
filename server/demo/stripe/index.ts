// A small stand-in for Stripe. Only a demo without keys loads it.
import type { Domain } from '#server/platform/domain.ts';
import { setStandIn } from '#server/platform/gateways/payments.ts';
import { page } from '#server/platform/http/page.ts';
import { anyoneInDemo, narrow, signedIn } from '#server/platform/http/policy.ts';
import { route } from '#server/platform/http/route.ts';
import { testPaymentsApi as api, testPublicKey } from '#shared/demo/test-payments.ts';
import { testCheckoutPage } from '#templates/demo/test-checkout-page.tsx';
import { confirmIntent, moveClockOf, payCheckout, reverseLastPayment, sessionWithId } from './cardholder.ts';
import { answerSdk } from './requests.ts';
import { deliverJob, webhookSecret } from './webhooks.ts';

const memberInDemo = narrow(anyoneInDemo, (_, visit) => signedIn.authorise(visit));

export const testPayments: Domain = {
  name: 'test-payments',
  routes: [
    route(api.pay, anyoneInDemo, (_, { sessionId, ...presented }) => payCheckout(sessionId, presented)),
    route(api.confirm, anyoneInDemo, (_, { clientSecret, ...presented }) =>
      confirmIntent(clientSecret, presented),
    ),
    route(api.moveOn, memberInDemo, ({ member }, { days }) => moveClockOf(member.id, days)),
    route(api.reverse, memberInDemo, ({ member }, { how }) => reverseLastPayment(member.id, how)),
  ],
  pages: [
    page('/test-payments/:id', anyoneInDemo, async (_, { request }) => {
      const { id, price, status, cancel_url } = await sessionWithId(String(request.params.id));
      const plan = {
        name: price.nickname ?? '',
        cents: price.unit_amount ?? 0,
        period: price.recurring.interval,
      };
      return testCheckoutPage({
        sessionId: id,
        plan,
        isOpen: status === 'open',
        cancelUrl: cancel_url ?? '/',
      });
    }),
  ],
  jobs: [deliverJob],
  memberData: [],
};

export function standInForStripe(): void {
  setStandIn({
    secretKey: 'sk_test_stand_in',
    publicKey: testPublicKey,
    webhookSecret: webhookSecret(),
    fetch: answerSdk,
  });
}
