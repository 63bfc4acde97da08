import type { ReactNode } from 'react';
import { billingApi } from '#shared/billing/api.ts';
import type { CurrentPlan } from '#shared/billing/schemas.ts';
import { pricingUrl } from '#shared/billing/urls.ts';
import { currentPlanWidget } from '#shared/billing/widgets.ts';
import { coverageInWords } from '#shared/billing/wording.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { pageConfiguration } from '../runtime/page-configuration.ts';
import { useCall } from '../runtime/queries.ts';
import { useAppSelector } from '../store.ts';
import { LinkButton } from '../ui/button.tsx';
import { Retry } from '../ui/loaded.tsx';
import { Card } from '../ui/surfaces.tsx';
import { billingChanged } from './billing-changed.ts';
import { currentSubscription, paymentInfo } from './billing-slices.ts';
import { OwnPlan } from './own-plan.tsx';
import { Payments } from './payments.tsx';

export const widget = defineWidget(currentPlanWidget, CurrentPlanSection, ({ current, info }) => [
  currentSubscription.received(current.subscription),
  paymentInfo.received(info),
]);

function CurrentPlanSection({ current: first, isParent }: PropsOf<typeof currentPlanWidget>): ReactNode {
  const current = useCall(billingApi.currentPlan, {}, first).data ?? first;
  const subscription = useAppSelector((state) => state.subscription);
  const info = useAppSelector((state) => state.paymentInfo);
  const error = subscription.error ?? info.error;
  return (
    <div className="stack">
      {error && <Retry message={error} onRetry={billingChanged} />}
      {subscription.data && current.plan ? (
        <OwnPlan {...current} plan={current.plan} subscription={subscription.data} />
      ) : isParent ? (
        <ChildrensPlans />
      ) : (
        <NoPlan {...current} />
      )}
      <Payments payments={info.data?.payments ?? []} />
    </div>
  );
}

function ChildrensPlans(): ReactNode {
  return (
    <Card title="Your children’s plans">
      {pageConfiguration().stripePublicKey ? (
        <p>
          Start or stop a child’s plan on your <a href="/dashboard">home page</a>. Your cards and receipts are
          here.
        </p>
      ) : (
        <p>This site does not sell plans. Your child’s school may have a licence or a code for them.</p>
      )}
    </Card>
  );
}

function NoPlan({ coverage, hasPremiumAccess, trial }: CurrentPlan): ReactNode {
  const usual = hasPremiumAccess
    ? 'You have no daily timer, and no paid plan.'
    : 'You are on the free plan, which has a daily timer.';
  return (
    <Card title="Your plan">
      <p>{coverage.length > 0 ? `${coverage.map(coverageInWords).join(' ')} You pay nothing.` : usual}</p>
      <div className="cluster">
        <LinkButton variant={coverage.length > 0 ? 'white' : 'primary'} href={pricingUrl()}>
          {trial === 'available' ? 'See plans and the free trial' : 'See plans'}
        </LinkButton>
      </div>
    </Card>
  );
}
