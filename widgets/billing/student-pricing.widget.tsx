import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { billingApi } from '#shared/billing/api.ts';
import { formatPrice } from '#shared/billing/money.ts';
import type { Plan } from '#shared/billing/schemas.ts';
import { trialDays, trialPlanSlug } from '#shared/billing/standing.ts';
import { billingUrl, pricingUrl } from '#shared/billing/urls.ts';
import { pricingWidget } from '#shared/billing/widgets.ts';
import { coverageInWords } from '#shared/billing/wording.ts';
import { counted } from '#shared/kit/text.ts';
import { withQuery } from '#shared/kit/urls.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { verificationUrl } from '#shared/schools/urls.ts';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { pageConfiguration } from '../runtime/page-configuration.ts';
import { useAction, useCall } from '../runtime/queries.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { useOpened } from '../ui/use-opened.ts';
import { AlreadyCovered } from './already-covered.tsx';
import { PlanCard } from './plan-card.tsx';

export const widget = defineWidget(pricingWidget, Pricing);

type Offer = PropsOf<typeof pricingWidget>;

function Pricing(offer: Offer): ReactNode {
  return offer.current ? <ForMember {...offer} /> : <Groups {...offer} />;
}

/** A code redeemed on the same page changes what they are told. */
function ForMember(offer: Offer): ReactNode {
  return <Groups {...offer} current={useCall(billingApi.currentPlan, {}, offer.current).data} />;
}

function Groups(offer: Offer): ReactNode {
  const groups = [<ForStudents key="students" {...offer} />, <ForTeachers key="teachers" {...offer} />];
  return (
    <div className="stack">
      {{ visitor: groups, nobody: groups[0], student: groups[0], teacher: groups[1] }[offer.buyer]}
    </div>
  );
}

function ForStudents(offer: Offer): ReactNode {
  const plans = offer.plans.filter(({ seats }) => seats === null);
  const minutes = Math.round(pageConfiguration().PAYWALL_DAILY_TIME / 60);
  const monthly = plans.find(({ period }) => period === 'month');
  const savingOn = ({ period, cents }: Plan): number =>
    period === 'year' && monthly ? 12 * monthly.cents - cents : 0;
  const free = [
    minutes > 0 ? `${counted(minutes, 'minute')} of practice every day` : 'No daily practice time',
    'Assessments and their feedback, untimed',
    'Past mistakes, untimed',
  ];
  return (
    <Group title="For students">
      <PlanCard name="Free" price="$0" points={free}>
        {offer.buyer === 'visitor' && (
          <LinkButton variant="white" href="/register">
            Start free
          </LinkButton>
        )}
      </PlanCard>
      {plans.map((plan) => (
        <PlanCard
          key={plan.id}
          name={plan.name}
          price={formatPrice(plan)}
          badge={savingOn(plan) > 0 ? `Save ${formatPrice({ ...plan, cents: savingOn(plan) })}` : undefined}
          points={[
            'Unlimited time in every subject',
            'Stop at any time, in one click',
            plan.period === 'year' ? 'An email two weeks before it renews' : 'Renews each month',
          ]}
        >
          <Choose plan={plan} {...offer} />
        </PlanCard>
      ))}
    </Group>
  );
}

function ForTeachers(offer: Offer): ReactNode {
  return (
    <Group title="For teachers">
      <PlanCard
        name="Free"
        price="$0"
        points={[
          'Any number of classes',
          'Tasks, insights and assessments',
          'Students use their daily free time',
        ]}
      />
      {offer.plans.flatMap((plan) =>
        plan.seats === null ? (
          []
        ) : (
          <PlanCard
            key={plan.id}
            name={plan.name}
            price={formatPrice(plan)}
            badge={
              plan.slug === trialPlanSlug && offer.current?.trial !== 'none'
                ? `${trialDays}-day free trial`
                : undefined
            }
            points={[
              `Unlimited time for ${counted(plan.seats, 'student')}`,
              'One seat covers all your classes',
              'Seats free up as students leave',
            ]}
          >
            {plan.slug === trialPlanSlug && <Trial {...offer} />}
            <Choose plan={plan} {...offer} />
          </PlanCard>
        ),
      )}
    </Group>
  );
}

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="stack" aria-label={title}>
      <h2>{title}</h2>
      <Plans>{children}</Plans>
    </section>
  );
}

function Trial({ current }: Offer): ReactNode {
  const starting = useAction(
    () => call(billingApi.startTrial, {}),
    () => location.assign(billingUrl),
  );
  if (current?.trial === 'needs-verification')
    return (
      <p className="muted small">
        The trial opens once you are <a href={verificationUrl}>verified as a teacher</a>.
      </p>
    );
  return (
    current?.trial === 'available' && (
      <Button isBusy={starting.isPending} onClick={() => starting.mutate()}>
        Start the free trial, with no card
      </Button>
    )
  );
}

function Choose({ plan, buyer, current, returnTo }: Offer & { plan: Plan }): ReactNode {
  const warning = useOpened();
  const buying = useAction(
    () => call(billingApi.checkout, { planId: plan.id, returnTo }),
    ({ url }) => location.assign(url),
  );
  const [label, coverage] = [`Choose ${plan.name}`, plan.seats ? [] : (current?.coverage ?? [])];
  if (buyer === 'nobody') return null;
  if (buyer === 'visitor')
    return (
      <LinkButton href={withQuery('/register', { role: plan.seats ? 'Teacher' : null, next: pricingUrl() })}>
        {label}
      </LinkButton>
    );
  if (current?.subscription && current.subscription.state !== 'reversed')
    return (
      <LinkButton variant="white" href={billingUrl}>
        {current.plan?.id === plan.id ? 'This is your plan' : 'Change plan in your account'}
      </LinkButton>
    );
  return (
    <>
      <Button
        variant={coverage.length > 0 || current?.trial === 'available' ? 'white' : 'primary'}
        isBusy={buying.isPending}
        onClick={() => (coverage.length > 0 ? warning.open(true) : buying.mutate())}
      >
        {label}
      </Button>
      {warning.value && (
        <AlreadyCovered
          title="You already have unlimited time"
          cover={coverage.map(coverageInWords).join(' ')}
          isBusy={buying.isPending}
          onPay={() => buying.mutate()}
          onClose={warning.close}
        />
      )}
    </>
  );
}

const Plans = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 280px), 1fr));
  gap: 20px;
`;
