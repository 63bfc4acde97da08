import type { ReactNode } from 'react';
import { formatMoney } from '#shared/billing/money.ts';
import { type Licence, licencesApi } from '#shared/schools/licences-api.ts';
import { licenceInWords, licenceStates } from '#shared/schools/wording.ts';
import { download } from '../../runtime/download.ts';
import { useAction } from '../../runtime/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Badge, Row } from '../../ui/surfaces.tsx';

export function LicenceRow({ licence, children }: { licence: Licence; children?: ReactNode }): ReactNode {
  const { id, state, invoicedCents, purchaseOrder } = licence;
  const saving = useAction(() => download(licencesApi.invoice, { id }));
  const facts = [
    invoicedCents > 0 ? `${formatMoney(invoicedCents)} with GST` : 'Free',
    purchaseOrder && `purchase order ${purchaseOrder}`,
  ];
  return (
    <Row title={licenceInWords(licence)} detail={facts.filter(Boolean).join(' · ')}>
      <div className="cluster end">
        <Badge tone={licenceStates[state].tone}>{licenceStates[state].words}</Badge>
        {invoicedCents > 0 && (
          <Button variant="white" size="sm" isBusy={saving.isPending} onClick={() => saving.mutate()}>
            Invoice (PDF)
          </Button>
        )}
        {children}
      </div>
    </Row>
  );
}
