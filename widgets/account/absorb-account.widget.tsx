import type { ReactNode } from 'react';
import { absorbWidget, mergingApi } from '#shared/account/merging-api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useForm } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { useOpened } from '../ui/use-opened.ts';

export const widget = defineWidget(absorbWidget, AbsorbAccount);

function AbsorbAccount(): ReactNode {
  const dialog = useOpened();
  const form = useForm(
    mergingApi.absorb,
    { username: '', code: '' },
    { onSuccess: () => location.assign('/classes') },
  );
  return (
    <div>
      <Button variant="white" onClick={() => dialog.open(true)}>
        Use a slip
      </Button>
      {dialog.value && (
        <FormDialog title="Bring in a school account" action="Bring it in" form={form} onClose={dialog.close}>
          <p>
            Its classes and work move to this account, and the slip stops working. This cannot be undone, so
            use only your own slip. If its code has been used, ask your teacher for a new one.
          </p>
          <TextField label="Username" autoComplete="off" autoCapitalize="none" {...form.field('username')} />
          <TextField label="Code" autoComplete="off" {...form.field('code')} />
        </FormDialog>
      )}
    </div>
  );
}
