import type { ReactNode } from 'react';
import { billingApi } from '#shared/billing/api.ts';
import type { Card as SavedCard } from '#shared/billing/schemas.ts';
import { cardsWidget } from '#shared/billing/widgets.ts';
import { cardInWords } from '#shared/billing/wording.ts';
import { call } from '../runtime/api.ts';
import { ConfirmButton } from '../runtime/confirm-call.tsx';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useAction } from '../runtime/queries.ts';
import { useAppDispatch, useAppSelector } from '../store.ts';
import { Button } from '../ui/button.tsx';
import { Badge, Card, Row } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';
import { useOpened } from '../ui/use-opened.ts';
import { AddCardDialog } from './add-card-dialog.tsx';
import { paymentInfo } from './billing-slices.ts';

export const widget = defineWidget(cardsWidget, BillingCards);

function BillingCards(): ReactNode {
  const cards = useAppSelector((state) => state.paymentInfo.data?.cards);
  const adding = useOpened();
  const addButton = (
    <Button variant="white" size="sm" onClick={() => adding.open(true)}>
      Add a card
    </Button>
  );
  return (
    <Card title="Cards" action={addButton}>
      {cards?.length === 0 ? (
        <p className="muted">You have no saved card. Paying for a plan saves one.</p>
      ) : (
        <ul className="rows">
          {cards?.map((card) => (
            <CardRow key={card.id} card={card} />
          ))}
        </ul>
      )}
      {adding.value && <AddCardDialog onAdded={() => toast('Card added')} onClose={adding.close} />}
    </Card>
  );
}

function CardRow({ card }: { card: SavedCard }): ReactNode {
  const dispatch = useAppDispatch();
  const [name, input] = [cardInWords(card), { cardId: card.id }];
  const choosing = useAction(
    () => call(billingApi.setDefaultCard, input),
    (info) => (dispatch(paymentInfo.received(info)), toast(`Renewals will use ${name}`)),
  );
  return (
    <Row title={name} detail={`Expires ${card.expiry}`}>
      <div className="cluster">
        {card.isDefault ? (
          <Badge tone="success">Default</Badge>
        ) : (
          <Button
            variant="white"
            size="sm"
            aria-label={`Make default: ${name}`}
            isBusy={choosing.isPending}
            onClick={() => choosing.mutate()}
          >
            Make default
          </Button>
        )}
        <ConfirmButton
          look={{ size: 'sm' }}
          face="Remove"
          label={`Remove ${name}`}
          title={`Remove ${name}?`}
          action="Remove card"
          endpoint={billingApi.removeCard}
          input={input}
          onDone={(info) => (dispatch(paymentInfo.received(info)), toast('Card removed'))}
        >
          It will not be charged again. To use it later, you would add it afresh.
        </ConfirmButton>
      </div>
    </Row>
  );
}
