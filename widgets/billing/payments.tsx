import type { ReactNode } from 'react';
import { billingApi } from '#shared/billing/api.ts';
import { formatMoney } from '#shared/billing/money.ts';
import type { Payment, PaymentState } from '#shared/billing/schemas.ts';
import { formatDay } from '#shared/kit/dates.ts';
import type { Tone } from '#shared/kit/theme.ts';
import { download } from '../runtime/download.ts';
import { useAction } from '../runtime/queries.ts';
import { Button } from '../ui/button.tsx';
import { Badge, Card, Row } from '../ui/surfaces.tsx';

const states: Record<PaymentState, { tone: Tone; words: string }> = {
  paid: { tone: 'success', words: 'Paid' },
  failed: { tone: 'error', words: 'Failed' },
  refunded: { tone: 'info', words: 'Refunded' },
  disputed: { tone: 'warning', words: 'Disputed' },
  cancelled: { tone: 'neutral', words: 'Not charged' },
};

export function Payments({ payments }: { payments: Payment[] }): ReactNode {
  if (payments.length === 0) return null;
  return (
    <Card title="Payments">
      <ul className="rows">
        {payments.map((payment) => (
          <PaymentRow key={payment.id} {...payment} />
        ))}
      </ul>
    </Card>
  );
}

function PaymentRow({ id, description, cents, refundedCents, state, datedAt }: Payment): ReactNode {
  const saving = useAction(() => download(billingApi.receipt, { id }));
  const partRefund = state === 'paid' && refundedCents > 0 ? ` · ${formatMoney(refundedCents)} refunded` : '';
  return (
    <Row title={`${formatMoney(cents)} on ${formatDay(datedAt)}`} detail={description + partRefund}>
      <div className="cluster">
        <Badge tone={states[state].tone}>{states[state].words}</Badge>
        {state !== 'failed' && state !== 'cancelled' && (
          <Button
            variant="white"
            size="sm"
            aria-label={`Receipt for ${formatDay(datedAt)}`}
            isBusy={saving.isPending}
            onClick={() => saving.mutate()}
          >
            Receipt
          </Button>
        )}
      </div>
    </Row>
  );
}
