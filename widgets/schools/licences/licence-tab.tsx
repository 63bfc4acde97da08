import type { ReactNode } from 'react';
import { licencesApi } from '#shared/schools/licences-api.ts';
import { schoolUrl } from '#shared/schools/urls.ts';
import type { Administered } from '#shared/schools/widgets.ts';
import { refresh, useCall } from '../../runtime/queries.ts';
import { useForm } from '../../runtime/use-form.ts';
import { Button } from '../../ui/button.tsx';
import { FieldRow, NumberField, TextAreaField, TextField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Card, Notice } from '../../ui/surfaces.tsx';
import { useOpened } from '../../ui/use-opened.ts';
import { LicenceRow } from './licence-row.tsx';

export function LicenceTab({ schoolId, seats, ...first }: Administered & { schoolId: number }): ReactNode {
  const { licences, isRenewalAsked } = useCall(licencesApi.ofSchool, { id: schoolId }, first).data ?? first;
  const asking = useOpened();
  const [latest] = licences;
  const wording = latest ? 'Renew or add seats' : 'Ask for a licence';
  const askButton = (
    <Button size="sm" onClick={() => asking.open(true)}>
      {wording}
    </Button>
  );
  return (
    <div className="stack">
      {isRenewalAsked && <Notice tone="success">We have your request, and will reply by email.</Notice>}
      {latest?.state === 'expired' && (
        <Notice tone="warning">
          Your licence has expired. Students are on the daily free time, with all their work. A new licence
          gives them their seats back.
        </Notice>
      )}
      <Card title="Licences" action={askButton}>
        {seats && (
          <p>
            {`${seats.taken} of ${seats.total} seats are taken. `}
            <a href={schoolUrl('students')}>Give or free seats</a>
          </p>
        )}
        <ul className="rows wrapping">
          {licences.map((licence) => (
            <LicenceRow key={licence.id} licence={licence} />
          ))}
        </ul>
        <p className="muted small">
          A seat lifts a student’s daily timer. We remind your admins before a licence ends.
        </p>
      </Card>
      {asking.value && (
        <RenewalDialog
          title={wording}
          schoolId={schoolId}
          seats={latest?.seats ?? 100}
          onClose={asking.close}
        />
      )}
    </div>
  );
}

function RenewalDialog({
  title,
  schoolId,
  seats,
  onClose,
}: {
  title: string;
  schoolId: number;
  seats: number;
  onClose: () => void;
}): ReactNode {
  const form = useForm(
    licencesApi.askToRenew,
    { id: schoolId, seats, purchaseOrder: '', message: '' },
    { onSuccess: () => (onClose(), refresh(licencesApi.ofSchool)) },
  );
  return (
    <FormDialog title={title} action="Send request" form={form} onClose={onClose}>
      <FieldRow>
        <NumberField label="Seats in all" {...form.field('seats')} />
        <TextField label="Purchase order (optional)" {...form.field('purchaseOrder')} />
      </FieldRow>
      <TextAreaField label="Message (optional)" rows={3} {...form.field('message')} />
    </FormDialog>
  );
}
