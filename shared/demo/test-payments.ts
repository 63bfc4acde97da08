// The demo's stand-in for Stripe's own pages and script. None of this is served in production.
import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { token } from '#shared/kit/fields.ts';
import { widget } from '#shared/kit/widget.ts';

export const testPublicKey = 'pk_test_stand_in';

const testCard = z.enum(['succeeds', 'declined', 'needs-authentication', 'fails-on-renewal']);
const reversal = z.enum(['refund', 'part-refund', 'dispute', 'win-dispute']);

export type TestCard = z.output<typeof testCard>;
export type Reversal = z.output<typeof reversal>;

/** The digits are those of Stripe's own test cards. */
export const testCards: Record<TestCard, { label: string; lastDigits: string }> = {
  succeeds: { label: 'Succeeds', lastDigits: '4242' },
  declined: { label: 'Declined', lastDigits: '0002' },
  'needs-authentication': { label: 'Needs authentication', lastDigits: '3184' },
  'fails-on-renewal': { label: 'Fails on renewal', lastDigits: '0341' },
};

const outcome = z.object({
  status: z.enum(['succeeded', 'declined', 'requires_action']),
  paymentMethodId: z.optional(z.string()),
  url: z.optional(z.string()),
});

export type Outcome = z.output<typeof outcome>;

const isAuthenticated = z.optional(z.boolean());

export const testPaymentsApi = {
  pay: endpoint({
    method: 'POST',
    path: '/test-payments/checkout',
    summary: 'Pay a checkout with a test card',
    input: { sessionId: token, card: testCard, isAuthenticated },
    output: outcome,
  }),
  confirm: endpoint({
    method: 'POST',
    path: '/test-payments/confirm',
    summary: 'Confirm a SetupIntent with a test card, or authenticate a PaymentIntent',
    input: { clientSecret: token, card: z.optional(testCard), isAuthenticated },
    output: outcome,
  }),
  moveOn: endpoint({
    method: 'POST',
    path: '/test-payments/clock',
    summary: "Move the member's own billing on by some days, or else past the end of its period",
    input: { days: z.optional(z.int().check(z.minimum(1), z.maximum(800))) },
    output: done,
  }),
  reverse: endpoint({
    method: 'POST',
    path: '/test-payments/reverse',
    summary: "Refund or dispute the member's last payment",
    input: { how: reversal },
    output: done,
  }),
};

export const testCheckoutWidget = widget('test-checkout', { sessionId: z.string(), amount: z.string() });
export const testPaymentsWidget = widget('test-payments', {});
