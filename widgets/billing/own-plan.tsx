import type { ReactNode } from 'react';
import { billingApi } from '#shared/billing/api.ts';
import { formatPrice } from '#shared/billing/money.ts';
import type { CurrentPlan, Plan, Subscription } from '#shared/billing/schemas.ts';
import { pricingUrl } from '#shared/billing/urls.ts';
import { cardInWords, coverageInWords } from '#shared/billing/wording.ts';
import { formatDay } from '#shared/kit/dates.ts';
import type { Tone } from '#shared/kit/theme.ts';
import { ChooseSeatsButton } from '../classrooms/students/choose-seats.tsx';
import { call } from '../runtime/api.ts';
import { refresh, useAction } from '../runtime/queries.ts';
import { useAppDispatch, useAppSelector } from '../store.ts';
import { Button, ignoreSecondClick, LinkButton } from '../ui/button.tsx';
import { Checkbox } from '../ui/choices.tsx';
import { Badge, Card, Notice } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';
import { useOpened } from '../ui/use-opened.ts';
import { billingChanged } from './billing-changed.ts';
import { setAutoRenew } from './billing-slices.ts';
import { ChangePlanDialog } from './change-plan-dialog.tsx';

type Held = CurrentPlan & { plan: Plan; subscription: Subscription };

const standings: Record<Subscription['state'], { tone: Tone; words: string }> = {
  trial: { tone: 'info', words: 'Free trial' },
  active: { tone: 'success', words: 'Active' },
  overdue: { tone: 'warning', words: 'Payment failed' },
  reversed: { tone: 'error', words: 'On hold' },
  ended: { tone: 'neutral', words: 'Ended' },
};

export function OwnPlan(held: Held): ReactNode {
  const { plan, subscription, coverage, seats } = held;
  const { state, autoRenew, cents, periodEndsAt } = subscription;
  const card = useAppSelector(({ paymentInfo }) =>
    paymentInfo.data?.cards.find(({ isDefault }) => isDefault),
  );
  const { tone, words } =
    state === 'active' && !autoRenew ? { tone: 'neutral' as const, words: 'Stopped' } : standings[state];
  const renews = autoRenew && (state !== 'trial' || card);
  return (
    <Card title={plan.name} action={<Badge tone={tone}>{words}</Badge>}>
      {coverage.length > 0 && autoRenew && (
        <Notice>{`${coverage.map(coverageInWords).join(' ')} You could stop this plan.`}</Notice>
      )}
      {state === 'reversed' && <OnHold {...subscription} />}
      {state === 'trial' && !card && (
        <Notice>Add a card to carry on after the trial. Without one it ends, and you pay nothing.</Notice>
      )}
      <dl className="facts">
        <dt>Price</dt>
        <dd>{`${formatPrice({ ...plan, cents })}${state === 'trial' ? ' after the trial' : ''}, including GST`}</dd>
        <dt>Paid by</dt>
        <dd>{card ? `You, with ${cardInWords(card)}` : 'You, with no card saved'}</dd>
        {state !== 'overdue' && state !== 'reversed' && (
          <>
            <dt>{renews ? 'Renews' : 'Ends'}</dt>
            <dd>{formatDay(periodEndsAt)}</dd>
          </>
        )}
        {seats && seats.totalSeats > 0 && (
          <>
            <dt>Seats</dt>
            <dd>{`${seats.assignedSeats} of ${seats.totalSeats} taken`}</dd>
          </>
        )}
      </dl>
      {state !== 'overdue' && <AutoRenew {...subscription} />}
      <Actions {...held} />
    </Card>
  );
}

function OnHold({ autoRenew, periodEndsAt, keptUntil }: Subscription): ReactNode {
  return (
    <Notice tone={keptUntil ? 'warning' : 'error'}>
      {'Your last payment was refunded or disputed, so this plan gives no access '}
      {keptUntil ? `after ${formatDay(keptUntil)}.` : 'for now.'}
      {autoRenew && ` Unless you stop it, it starts again with a new payment on ${formatDay(periodEndsAt)}.`}
    </Notice>
  );
}

function AutoRenew({ id: subscriptionId, autoRenew }: Subscription): ReactNode {
  const dispatch = useAppDispatch();
  const isSaving = useAppSelector((state) => state.subscription.isSaving);
  const change = (wanted: boolean): void =>
    void (isSaving || dispatch(setAutoRenew({ subscriptionId, autoRenew: wanted })));
  return <Checkbox name="autoRenew" label="Renew automatically" value={autoRenew} onChange={change} />;
}

function Actions({
  subscription: { id, state, autoRenew, keptUntil },
  alternatives,
  seats,
}: Held): ReactNode {
  const changing = useOpened<Plan>();
  const switching = useAction(
    () =>
      call(autoRenew ? billingApi.stop : billingApi.reactivate, { subscriptionId: id }).then(billingChanged),
    () =>
      toast(
        autoRenew ? 'Your plan is stopped, and you will not be charged again' : 'Your plan will carry on',
      ),
  );
  return (
    <div className="cluster" onClickCapture={ignoreSecondClick}>
      {seats?.availableSeats === 0 && seats.totalSeats > 0 && (
        <ChooseSeatsButton onChosen={() => refresh(billingApi.currentPlan)} />
      )}
      {state === 'reversed' && !keptUntil && <LinkButton href={pricingUrl()}>Start a new plan</LinkButton>}
      {(state === 'active' || state === 'trial') &&
        alternatives.map((other) => (
          <Button
            key={other.id}
            variant="white"
            onClick={() => changing.open(other)}
          >{`Change to ${other.name}`}</Button>
        ))}
      <Button
        variant={autoRenew ? 'white' : 'primary'}
        isBusy={switching.isPending}
        onClick={() => switching.mutate()}
      >
        {autoRenew ? (state === 'overdue' ? 'End my plan now' : 'Stop my plan') : 'Reactivate'}
      </Button>
      {changing.value && (
        <ChangePlanDialog plan={changing.value} isTrial={state === 'trial'} onClose={changing.close} />
      )}
    </div>
  );
}
