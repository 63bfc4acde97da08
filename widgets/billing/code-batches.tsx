import { type ReactNode, useState } from 'react';
import { type CodeBatch, staffBillingApi as api } from '#shared/billing/staff-api.ts';
import { day, formatDay, toLocalTime } from '#shared/kit/dates.ts';
import { counted } from '#shared/kit/text.ts';
import { ConfirmButton } from '../runtime/confirm-call.tsx';
import { download } from '../runtime/download.ts';
import { refresh, useAction, useCall } from '../runtime/queries.ts';
import { useForm } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { FieldRow, NumberField, TextField } from '../ui/field.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Badge, Card, Row } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';
import { useOpened } from '../ui/use-opened.ts';

export function CodeBatches({ first }: { first: CodeBatch[] }): ReactNode {
  const batches = useCall(api.batches, {}, first).data ?? first;
  const making = useOpened();
  const makeButton = (
    <Button size="sm" onClick={() => making.open(true)}>
      Make codes
    </Button>
  );
  return (
    <Card title="Redeem codes" action={makeButton}>
      {batches.length === 0 ? (
        <p className="muted">
          A code gives a student unlimited time without paying. Make a batch for a sponsor or an event.
        </p>
      ) : (
        <ul className="rows">
          {batches.map((batch) => (
            <BatchRow key={batch.id} {...batch} />
          ))}
        </ul>
      )}
      {making.value && <BatchDialog onClose={making.close} />}
    </Card>
  );
}

function BatchRow({
  id,
  name,
  days,
  count,
  uses,
  useLimit,
  sponsor,
  expiresAt,
  isExpired,
}: CodeBatch): ReactNode {
  const saving = useAction(() => download(api.codes, { id }));
  const facts = [
    `${counted(count, 'code')} of ${counted(days, 'day')}`,
    `${uses} of ${counted(count * useLimit, 'use')} taken`,
    !isExpired && `redeem by ${formatDay(new Date(Date.parse(expiresAt) - 1))}`,
    sponsor && `sponsored by ${sponsor}`,
  ];
  return (
    <Row title={name} detail={facts.filter(Boolean).join(' · ')}>
      <div className="cluster">
        {isExpired && <Badge>Expired</Badge>}
        <Button
          variant="white"
          size="sm"
          aria-label={`Download the codes of ${name}`}
          isBusy={saving.isPending}
          onClick={() => saving.mutate()}
        >
          Download
        </Button>
        {!isExpired && (
          <ConfirmButton
            look={{ size: 'sm' }}
            label={`Withdraw ${name}`}
            title={`Withdraw ${name}?`}
            action="Withdraw"
            endpoint={api.withdrawBatch}
            input={{ id }}
            onDone={() => refresh(api.batches)}
          >
            Its codes stop working now. Those who have already redeemed one keep their time.
          </ConfirmButton>
        )}
      </div>
    </Row>
  );
}

function BatchDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [lastDay] = useState(() => toLocalTime(new Date(Date.now() + 90 * day)).slice(0, 10));
  const form = useForm(
    api.makeBatch,
    { name: '', count: 20, days: 90, useLimit: 1, lastDay, sponsor: '' },
    { onSuccess: () => (onClose(), refresh(api.batches), toast('Codes made. Download them to hand out')) },
  );
  return (
    <FormDialog title="Make codes" action="Make codes" form={form} onClose={onClose}>
      <TextField label="What they are for" {...form.field('name')} />
      <FieldRow>
        <NumberField label="How many codes" {...form.field('count')} />
        <NumberField label="Uses of each" hint="By different people." {...form.field('useLimit')} />
      </FieldRow>
      <FieldRow>
        <NumberField label="Days of access" {...form.field('days')} />
        <TextField label="Last day to redeem" type="date" {...form.field('lastDay')} />
      </FieldRow>
      <TextField
        label="Sponsor (optional)"
        hint="Students see who to thank. The sponsor sees nothing of them."
        {...form.field('sponsor')}
      />
    </FormDialog>
  );
}
