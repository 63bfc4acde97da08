import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { billingApi } from '#shared/billing/api.ts';
import { billingUrl } from '#shared/billing/urls.ts';
import { failedPaymentWidget } from '#shared/billing/widgets.ts';
import { failureInWords } from '#shared/billing/wording.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useAction } from '../runtime/queries.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/surfaces.tsx';

export const widget = defineWidget(failedPaymentWidget, FailedPaymentBanner);

function FailedPaymentBanner({ failure }: PropsOf<typeof failedPaymentWidget>): ReactNode {
  const dismissing = useAction(() => call(billingApi.dismissFailure, { id: failure.id }));
  if (dismissing.isSuccess) return null;
  return (
    <Notice tone="warning">
      <div className="spread">
        <p>
          {failureInWords(failure)} <a href={billingUrl}>Pay now</a>
        </p>
        <Button
          variant="transparent"
          size="sm"
          aria-label="Dismiss this reminder"
          style={{ marginBlock: -6 }}
          onClick={() => dismissing.mutate()}
        >
          <X aria-hidden />
        </Button>
      </div>
    </Notice>
  );
}
