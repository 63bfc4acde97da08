import { formatMoney, formatPrice } from '#shared/billing/money.ts';
import { testCheckoutWidget } from '#shared/demo/test-payments.ts';
import type { PageContent } from '../layouts/document.tsx';
import { Widget } from '../parts/widget.tsx';

interface Checkout {
  sessionId: string;
  plan: { name: string; cents: number; period: string };
  isOpen: boolean;
  cancelUrl: string;
}

export function testCheckoutPage({ sessionId, plan, isOpen, cancelUrl }: Checkout): PageContent {
  const body = (
    <section className="card stack">
      <p className="notice" data-tone="warning">
        <strong>Test payments.</strong> This page stands in for Stripe’s checkout. No money moves.
      </p>
      <div>
        <h1>{plan.name}</h1>
        <p className="muted">{`${formatPrice(plan)}, including GST, until you stop it.`}</p>
      </div>
      {isOpen ? (
        <Widget of={testCheckoutWidget} props={{ sessionId, amount: formatMoney(plan.cents) }} />
      ) : (
        <p>This checkout is already paid, or has been replaced by a newer one.</p>
      )}
      <a href={cancelUrl}>Back to plans</a>
    </section>
  );
  return { title: 'Test checkout', layout: 'narrow', body };
}
