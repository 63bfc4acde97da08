import type { ReactNode } from 'react';
import { billingApi } from '#shared/billing/api.ts';
import { redeemCodeWidget } from '#shared/billing/widgets.ts';
import { formatDay } from '#shared/kit/dates.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { refresh } from '../runtime/queries.ts';
import { useForm } from '../runtime/use-form.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { Card, Notice } from '../ui/surfaces.tsx';

export const widget = defineWidget(redeemCodeWidget, RedeemCode);

function RedeemCode({ returnTo = '/' }: PropsOf<typeof redeemCodeWidget>): ReactNode {
  const form = useForm(billingApi.redeem, { code: '' }, { onSuccess: () => refresh(billingApi.currentPlan) });
  const { answer } = form;
  return (
    <Card title="Have a code?">
      <Form state={form}>
        <output className="announcements">
          {answer && (
            <Notice tone="success">{`You have unlimited time until ${formatDay(answer.endsAt)}${answer.sponsor ? `, thanks to ${answer.sponsor}` : ''}.`}</Notice>
          )}
        </output>
        {!answer && (
          <TextField
            label="Code"
            hint="Capitals, spaces and dashes do not matter."
            autoComplete="off"
            spellCheck={false}
            {...form.field('code')}
          />
        )}
        <div className="cluster">
          {answer ? (
            <LinkButton href={returnTo}>Back to studying</LinkButton>
          ) : (
            <Button type="submit" variant="white" isBusy={form.isSending}>
              Redeem
            </Button>
          )}
        </div>
      </Form>
    </Card>
  );
}
