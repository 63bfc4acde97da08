import type { ReactNode } from 'react';
import { formatPrice } from '#shared/billing/money.ts';
import type { Plan } from '#shared/billing/schemas.ts';
import { billingUrl } from '#shared/billing/urls.ts';
import { formatDay } from '#shared/kit/dates.ts';
import { parentApi } from '#shared/parents/api.ts';
import type { Child } from '#shared/parents/schemas.ts';
import { coverInWords } from '#shared/parents/wording.ts';
import { AlreadyCovered } from '../billing/already-covered.tsx';
import { call } from '../runtime/api.ts';
import { refresh, useAction } from '../runtime/queries.ts';
import { Button, ignoreSecondClick } from '../ui/button.tsx';
import { Card, Notice, Row } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';
import { useOpened } from '../ui/use-opened.ts';

type Paid = NonNullable<Child['paid']>;

export function ChildPlan({ child, plans }: { child: Child; plans: Plan[] }): ReactNode {
  const { paid, week } = child;
  const canBuy = plans.length > 0 && (!paid || (paid.state === 'reversed' && !paid.keptUntil));
  if (!paid && !canBuy) return null;
  return (
    <Card title={`${week.firstName}’s plan`}>
      {paid && <PaidPlan child={child} paid={paid} />}
      {canBuy && <Offer child={child} plans={plans} />}
    </Card>
  );
}

function PaidPlan({ child: { id, week }, paid }: { child: Child; paid: Paid }): ReactNode {
  const { plan, cents, autoRenew, state } = paid;
  const switching = useAction(
    () => call(parentApi.setAutoRenew, { id, autoRenew: !autoRenew }),
    () => {
      toast(autoRenew ? 'The plan is stopped, and you will not be charged again' : 'The plan will carry on');
      refresh(parentApi.overview);
    },
  );
  const otherCover = coverInWords({
    ...week,
    coveredBy: week.coveredBy.filter((source) => source !== 'parent'),
  });
  return (
    <>
      {otherCover && autoRenew && <Notice>{`${otherCover} You could stop this plan.`}</Notice>}
      <p>
        {plan && `You pay for ${plan.name}, at ${formatPrice({ ...plan, cents })}. `}
        {standingInWords(paid)}
      </p>
      <div className="cluster" onClickCapture={ignoreSecondClick}>
        <Button variant="white" isBusy={switching.isPending} onClick={() => switching.mutate()}>
          {autoRenew ? (state === 'overdue' ? 'End the plan now' : 'Stop the plan') : 'Restart the plan'}
        </Button>
        <a href={billingUrl}>Receipts and cards</a>
      </div>
    </>
  );
}

function standingInWords({ state, autoRenew, periodEndsAt }: Paid): string {
  if (state === 'overdue') return 'Its last renewal failed.';
  const next = `It ${autoRenew ? 'renews' : 'ends'} on ${formatDay(periodEndsAt)}.`;
  return state === 'reversed' ? `Its last payment was refunded or disputed. ${next}` : next;
}

function Offer({ child: { id, week }, plans }: { child: Child; plans: Plan[] }): ReactNode {
  const warning = useOpened<Plan>();
  const cover = coverInWords(week);
  const buying = useAction(
    (planId: number) => call(parentApi.checkout, { id, planId, acceptCovered: cover !== null }),
    ({ url }) => location.assign(url),
  );
  const chosen = warning.value;
  return (
    <>
      {cover ? (
        <Notice tone="success">{`${cover} You do not need to pay.`}</Notice>
      ) : (
        <p>{`${week.firstName} is on the free plan, which has a daily timer. Paying lifts it, and you can stop at any time.`}</p>
      )}
      <ul className="rows">
        {plans.map((plan) => (
          <Row key={plan.id} title={plan.name} detail={`${formatPrice(plan)}, with GST`}>
            <Button
              size="sm"
              variant={cover ? 'white' : 'primary'}
              aria-label={`Choose ${plan.name}`}
              isBusy={buying.isPending && buying.variables === plan.id}
              onClick={() => (cover ? warning.open(plan) : buying.mutate(plan.id))}
            >
              Choose
            </Button>
          </Row>
        ))}
      </ul>
      {chosen && cover && (
        <AlreadyCovered
          title={`${week.firstName} already has unlimited time`}
          cover={cover}
          isBusy={buying.isPending}
          onPay={() => buying.mutate(chosen.id)}
          onClose={warning.close}
        />
      )}
    </>
  );
}
