import type { ReactNode } from 'react';
import { formatPrice } from '#shared/billing/money.ts';
import type { Plan } from '#shared/billing/schemas.ts';
import { staffBillingApi as api } from '#shared/billing/staff-api.ts';
import { staffPlansWidget } from '#shared/billing/widgets.ts';
import { counted } from '#shared/kit/text.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { pageConfiguration } from '../runtime/page-configuration.ts';
import { refresh, useCall } from '../runtime/queries.ts';
import { useForm } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { Checkbox } from '../ui/choices.tsx';
import { FieldRow, NumberField, TextField } from '../ui/field.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Badge, Card, Row } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';
import { useOpened } from '../ui/use-opened.ts';
import { CodeBatches } from './code-batches.tsx';

export const widget = defineWidget(staffPlansWidget, StaffPlans);

function StaffPlans({ plans: first, batches }: PropsOf<typeof staffPlansWidget>): ReactNode {
  const plans = useCall(api.plans, {}, first).data ?? first;
  const editing = useOpened<Plan>();
  return (
    <div className="stack">
      <Card title="Plans">
        {!pageConfiguration().stripePublicKey && (
          <p className="muted">
            Nobody can buy these until the site is connected to Stripe. Codes and licences work without it.
          </p>
        )}
        <ul className="rows">
          {plans.map((plan) => (
            <Row
              key={plan.id}
              title={plan.name}
              detail={`${formatPrice(plan)} · ${plan.seats ? counted(plan.seats, 'seat') : 'unlimited time'}`}
            >
              <div className="cluster">
                <Badge tone={plan.isOnSale ? 'success' : 'neutral'}>
                  {plan.isOnSale ? 'On sale' : 'Not on sale'}
                </Badge>
                <Button
                  variant="white"
                  size="sm"
                  aria-label={`Edit ${plan.name}`}
                  onClick={() => editing.open(plan)}
                >
                  Edit
                </Button>
              </div>
            </Row>
          ))}
        </ul>
      </Card>
      <CodeBatches first={batches} />
      {editing.value && <PlanDialog plan={editing.value} onClose={editing.close} />}
    </div>
  );
}

function PlanDialog({
  plan: { id, name, cents, seats, period, isOnSale },
  onClose,
}: {
  plan: Plan;
  onClose: () => void;
}): ReactNode {
  const form = useForm(
    api.savePlan,
    { id, name, isOnSale, price: (cents / 100).toFixed(2), seats: seats ?? undefined },
    { onSuccess: () => (onClose(), refresh(api.plans), toast('Plan saved')) },
  );
  return (
    <FormDialog title={`Edit ${name}`} action="Save plan" form={form} onClose={onClose}>
      <TextField label="Name" {...form.field('name')} />
      <FieldRow>
        <TextField
          label={`Price a ${period}`}
          hint="In NZD, with GST."
          inputMode="decimal"
          {...form.field('price')}
        />
        {seats && <NumberField label="Seats" {...form.field('seats')} value={form.values.seats ?? 0} />}
      </FieldRow>
      <Checkbox label="On sale" {...form.field('isOnSale')} />
      <p className="muted small">
        Those already on this plan keep their price. A change of seats reaches them within a day.
      </p>
    </FormDialog>
  );
}
