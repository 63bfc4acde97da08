import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { billingApi } from '#shared/billing/api.ts';
import { formatMoney, formatPrice } from '#shared/billing/money.ts';
import type { Plan } from '#shared/billing/schemas.ts';
import { formatDay } from '#shared/kit/dates.ts';
import { call, failureMessage } from '../runtime/api.ts';
import { useFormAction } from '../runtime/use-form.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Retry } from '../ui/loaded.tsx';
import { Loading } from '../ui/loader.tsx';
import { toast } from '../ui/toasts.tsx';
import { billingChanged } from './billing-changed.ts';
import { finishPaying } from './stripe.ts';

export function ChangePlanDialog({
  plan,
  isTrial,
  onClose,
}: {
  plan: Plan;
  isTrial: boolean;
  onClose: () => void;
}): ReactNode {
  const planId = plan.id;
  const asking = useQuery({
    queryKey: ['quote', planId],
    queryFn: () => call(billingApi.quoteChange, { planId }),
    gcTime: 0,
  });
  const quote = asking.data;
  const form = useFormAction(async () => {
    if (!quote) return;
    await finishPaying(await call(billingApi.changePlan, { planId, shownCents: quote.dueCents }));
    await billingChanged();
    onClose();
    toast(`You are now on ${plan.name}`);
  });
  return (
    <FormDialog
      title={`Change to ${plan.name}`}
      action={quote?.dueCents ? `Pay ${formatMoney(quote.dueCents)}` : 'Change plan'}
      form={form}
      onClose={onClose}
      isLowered={form.isSending}
    >
      {asking.isPending && <Loading>Working out the cost</Loading>}
      {asking.isError && <Retry message={failureMessage(asking.error)} onRetry={asking.refetch} />}
      {quote && (
        <>
          <p>
            {isTrial
              ? 'This ends your free trial, and the new plan starts today.'
              : 'The change is immediate. What you have not used of your plan comes off the cost.'}
          </p>
          <dl className="facts">
            <dt>To pay today</dt>
            <dd>
              <strong>{formatMoney(quote.dueCents)}</strong>
            </dd>
            {quote.creditCents > 0 && (
              <>
                <dt>Credit</dt>
                <dd>{`${formatMoney(quote.creditCents)}, towards later payments`}</dd>
              </>
            )}
            <dt>Then</dt>
            <dd>{`${formatPrice(plan)}, from ${formatDay(quote.renewsAt)}`}</dd>
            {plan.seats && (
              <>
                <dt>Seats</dt>
                <dd>{`${plan.seats}. Any students beyond that go on free time`}</dd>
              </>
            )}
          </dl>
        </>
      )}
    </FormDialog>
  );
}
