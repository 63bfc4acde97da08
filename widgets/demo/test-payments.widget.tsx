// Stands in for Stripe.js, whose loader uses `window.Stripe` when it is already there.
import type { StripeConstructor } from '@stripe/stripe-js';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { billingApi } from '#shared/billing/api.ts';
import { type Outcome, testPaymentsApi as api, testPaymentsWidget } from '#shared/demo/test-payments.ts';
import { call, failureMessage } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useAction } from '../runtime/queries.ts';
import { Button } from '../ui/button.tsx';
import { createSignal, useSignal } from '../ui/signal.ts';
import { Badge, Card } from '../ui/surfaces.tsx';
import { BankCheck, CardPicker, chosenCard, presentCard } from './test-cards.tsx';

export const widget = defineWidget(testPaymentsWidget, TestPayments);

const cardSlot = createSignal<HTMLElement | undefined>(undefined);

const stripe = {
  elements: ({ clientSecret }: { clientSecret: string }) => ({
    clientSecret,
    create: () => ({ mount: cardSlot.set, destroy: () => cardSlot.set(undefined) }),
  }),
  confirmSetup: ({ elements }: { elements: { clientSecret: string } }) =>
    confirm(elements.clientSecret, ({ status, paymentMethodId }) => ({
      setupIntent: { status, payment_method: paymentMethodId },
    })),
  handleNextAction: ({ clientSecret }: { clientSecret: string }) =>
    confirm(clientSecret, ({ status }) => ({ paymentIntent: { status } })),
};

window.Stripe = (() => stripe) as unknown as StripeConstructor;

const events: Record<string, () => Promise<unknown>> = {
  'Skip a week': () => call(api.moveOn, { days: 7 }),
  'Skip to the period’s end': () => call(api.moveOn, {}),
  'Refund the last payment': () => call(api.reverse, { how: 'refund' }),
  'Dispute it': () => call(api.reverse, { how: 'dispute' }),
};

function TestPayments(): ReactNode {
  const slot = useSignal(cardSlot);
  const happening = useAction(
    async (name: string) => {
      await events[name]?.();
      await call(billingApi.refresh, {});
    },
    () => location.reload(),
  );
  return (
    <Card title="Test payments" action={<Badge tone="warning">Demo only</Badge>}>
      <p className="muted">
        No money moves here. See what happens to your own plan as time passes, or when a payment is taken
        back.
      </p>
      <div className="cluster">
        {Object.keys(events).map((name) => (
          <Button
            key={name}
            variant="white"
            size="sm"
            isBusy={happening.isPending && happening.variables === name}
            onClick={() => happening.mutate(name)}
          >
            {name}
          </Button>
        ))}
      </div>
      {slot && createPortal(<CardPicker />, slot)}
      <BankCheck />
    </Card>
  );
}

/** Stripe.js answers a refusal with an `error`, and never throws it. */
function confirm(clientSecret: string, describe: (outcome: Outcome) => object): Promise<object> {
  return presentCard((isAuthenticated) =>
    call(api.confirm, { clientSecret, card: chosenCard.get(), isAuthenticated }),
  ).then(describe, (error: unknown) => ({
    error: { message: failureMessage(error) },
  }));
}
