import type { ReactNode } from 'react';
import type { FailedPayment } from '#shared/billing/schemas.ts';
import { billingUrl } from '#shared/billing/urls.ts';
import {
  cardsWidget,
  currentPlanWidget,
  failedPaymentWidget,
  redeemCodeWidget,
  retryBannerWidget,
} from '#shared/billing/widgets.ts';
import { failureInWords } from '#shared/billing/wording.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import type { PageContent } from '../layouts/document.tsx';
import { accountFrame } from '../members/account-frame.tsx';
import { Widget } from '../parts/widget.tsx';

interface Billing extends PropsOf<typeof currentPlanWidget> {
  takesCards: boolean;
  takesCodes: boolean;
}

export function billingPage({ takesCards, takesCodes, ...props }: Billing): PageContent {
  const content = (
    <div className="stack">
      <Widget of={retryBannerWidget} props={{}} />
      <Widget of={currentPlanWidget} props={props} />
      {takesCards && <Widget of={cardsWidget} props={{}} />}
      {takesCodes && <Widget of={redeemCodeWidget} props={{}} />}
    </div>
  );
  return { ...accountFrame(billingUrl, content), admits: { cards: takesCards } };
}

export function unconfirmedPage(address: string): PageContent {
  const body = (
    <div className="card empty-state">
      <h1>We have not heard about a payment yet</h1>
      <p>
        If you have just paid, there is no need to pay again. Your plan starts as soon as our payment provider
        confirms it.
      </p>
      <div className="cluster">
        <a className="button" href={address}>
          Check again
        </a>
        <a className="button" data-variant="white" href={billingUrl}>
          Your plan and payments
        </a>
      </div>
    </div>
  );
  return { title: 'Waiting for your payment', layout: 'reading', body };
}

export function FailedPaymentBanner({ failure }: { failure: FailedPayment | undefined }): ReactNode {
  return (
    failure && (
      <Widget of={failedPaymentWidget} props={{ failure }}>
        <p className="notice" data-tone="warning">
          {failureInWords(failure)} <a href={billingUrl}>Pay now</a>
        </p>
      </Widget>
    )
  );
}
