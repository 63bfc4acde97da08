import { type ReactNode, useState } from 'react';
import { localDaysLater, toLocalTime } from '#shared/kit/dates.ts';
import {
  type Licence,
  type LicenceRequest,
  licencesApi as api,
  type StaffSchool,
} from '#shared/schools/licences-api.ts';
import { SchoolPicker, schoolValues } from '../../members/school-picker.tsx';
import { refresh } from '../../runtime/queries.ts';
import { useForm } from '../../runtime/use-form.ts';
import { FieldRow, NumberField, TextField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { toast } from '../../ui/toasts.tsx';

interface Props {
  school?: StaffSchool;
  onClose: () => void;
}

const adminHint =
  'Check that they work there. They are mailed an invitation, unless they are already one of its teachers.';

export function SetUpDialog({ school, onClose }: Props): ReactNode {
  const form = useForm(
    api.setUpSchool,
    { ...schoolValues(school), staffDomains: school?.staffDomains.join(', '), adminEmail: '' },
    closing(onClose, 'School saved'),
  );
  return (
    <FormDialog title={school?.name ?? 'Set up a school'} action="Save school" form={form} onClose={onClose}>
      {!school && <SchoolPicker form={form} isForStaff />}
      <TextField
        label="Appoint an admin (optional)"
        type="email"
        hint={adminHint}
        {...form.field('adminEmail')}
      />
      <TextField
        label="Staff-only email domains (optional)"
        hint="Anyone who confirms an address on one is verified, so leave out any that students also use."
        {...form.field('staffDomains')}
        value={form.values.staffDomains ?? ''}
      />
    </FormDialog>
  );
}

export function IssueDialog({ request, school, onClose }: Props & { request?: LicenceRequest }): ReactNode {
  const [latest] = school?.licences ?? [];
  const [today] = useState(() => toLocalTime(new Date()).slice(0, 10));
  const firstDay = latest && latest.state !== 'expired' ? daysAfter(latest.lastDay, 1) : today;
  const isPilot = request?.kind === 'pilot';
  const form = useForm(
    api.issue,
    {
      ...schoolValues(school ?? request?.school),
      requestId: request?.id,
      seats: request?.seats ?? latest?.seats ?? 100,
      firstDay,
      lastDay: daysAfter(firstDay, isPilot ? 69 : 364),
      price: isPilot ? '0' : '',
      purchaseOrder: '',
      adminEmail: school?.admins.length ? '' : (request?.email ?? ''),
    },
    closing(onClose, 'Licence issued'),
  );
  return (
    <FormDialog
      title={school ? `New licence for ${school.name}` : 'New licence'}
      action="Issue licence"
      form={form}
      onClose={onClose}
    >
      {!school && <SchoolPicker form={form} isForStaff />}
      <FieldRow>
        <NumberField label="Seats" {...form.field('seats')} />
        <TextField
          label="Price"
          hint="In NZD, with GST. 0 has no invoice."
          inputMode="decimal"
          {...form.field('price')}
        />
      </FieldRow>
      <FieldRow>
        <TextField label="First day" type="date" {...form.field('firstDay')} />
        <TextField label="Last day" type="date" {...form.field('lastDay')} />
      </FieldRow>
      <TextField label="Purchase order (optional)" {...form.field('purchaseOrder')} />
      <TextField
        label="Appoint an admin (optional)"
        type="email"
        hint={adminHint}
        {...form.field('adminEmail')}
      />
    </FormDialog>
  );
}

export function AmendDialog({
  licence: { id, seats, lastDay, purchaseOrder },
  onClose,
}: Props & { licence: Licence }): ReactNode {
  const form = useForm(
    api.amend,
    { id, seats, lastDay, purchaseOrder: purchaseOrder ?? '' },
    closing(onClose, 'Licence changed'),
  );
  return (
    <FormDialog title="Change the licence" action="Save licence" form={form} onClose={onClose}>
      <FieldRow>
        <NumberField label="Seats" {...form.field('seats')} />
        <TextField label="Last day" type="date" {...form.field('lastDay')} />
      </FieldRow>
      <TextField label="Purchase order (optional)" {...form.field('purchaseOrder')} />
      <p className="muted small">The amount invoiced stays as it is.</p>
    </FormDialog>
  );
}

function closing(onClose: () => void, message: string): { onSuccess: () => void } {
  return { onSuccess: () => (onClose(), refresh(api.forStaff), toast(message)) };
}

function daysAfter(day: string, days: number): string {
  return localDaysLater(`${day}T00:00`, days).slice(0, 10);
}
