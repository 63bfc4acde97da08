import type { ReactNode } from 'react';
import { type MemberCard, staffApi } from '#shared/staff/api.ts';
import { suspensionWidget } from '#shared/staff/widgets.ts';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useAction } from '../runtime/queries.ts';
import { useForm } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { useOpened } from '../ui/use-opened.ts';

export const widget = defineWidget(suspensionWidget, Suspension);

const reload = (): void => location.reload();

function Suspension({ card: { id, name, isSuspended } }: { card: MemberCard }): ReactNode {
  const dialog = useOpened();
  const form = useForm(staffApi.suspend, { id, reason: '' }, { onSuccess: reload });
  const lifting = useAction(() => call(staffApi.liftSuspension, { id }), reload);
  if (isSuspended)
    return (
      <Button isBusy={lifting.isPending} onClick={() => lifting.mutate()}>
        Lift the suspension
      </Button>
    );
  return (
    <>
      <Button variant="white" colour="error" onClick={() => dialog.open(true)}>
        Suspend
      </Button>
      {dialog.value && (
        <FormDialog
          title={`Suspend ${name}?`}
          action="Suspend"
          isDestructive
          form={form}
          onClose={dialog.close}
        >
          <p>
            They are signed out everywhere, and cannot sign in until you lift it. Their work stays, and any
            plan keeps renewing.
          </p>
          <TextField
            label="Reason"
            hint="It goes in the audit trail, which they can download."
            {...form.field('reason')}
          />
        </FormDialog>
      )}
    </>
  );
}
