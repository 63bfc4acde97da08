import type { ReactNode } from 'react';
import { billingApi } from '#shared/billing/api.ts';
import { formatMoney } from '#shared/billing/money.ts';
import { retryBannerWidget } from '#shared/billing/widgets.ts';
import { cardInWords, failureInWords } from '#shared/billing/wording.ts';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useFormAction } from '../runtime/use-form.ts';
import { useAppSelector } from '../store.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';
import { useOpened } from '../ui/use-opened.ts';
import { AddCardDialog } from './add-card-dialog.tsx';
import { billingChanged } from './billing-changed.ts';
import { finishPaying } from './stripe.ts';

export const widget = defineWidget(retryBannerWidget, RetryBanner);

function RetryBanner(): ReactNode {
  const { failedPayment: failure, cards = [] } = useAppSelector((state) => state.paymentInfo.data) ?? {};
  const adding = useOpened();
  // A card added while a renewal is unpaid becomes the default, so this always pays with that.
  const paying = useFormAction(async () => {
    if (failure) await finishPaying(await call(billingApi.retryPayment, { id: failure.id }));
    await billingChanged();
    toast('Paid. Thank you');
  });
  const card = cards.find(({ isDefault }) => isDefault);
  if (!failure) return null;
  return (
    <Notice tone="warning">
      <section className="stack" aria-label="Failed payment">
        <p>{failureInWords(failure)}</p>
        {paying.failure && <Notice tone="error">{paying.failure}</Notice>}
        <div className="cluster">
          {card && (
            <Button colour="eggplant" isBusy={paying.isSending} onClick={() => paying.submit()}>
              {`Try ${cardInWords(card)} again`}
            </Button>
          )}
          <Button variant="white" onClick={() => adding.open(true)}>
            Pay with a new card
          </Button>
        </div>
      </section>
      {adding.value && (
        <AddCardDialog
          action={`Save card and pay ${formatMoney(failure.cents)}`}
          onAdded={() => paying.submit()}
          onClose={adding.close}
        />
      )}
    </Notice>
  );
}
