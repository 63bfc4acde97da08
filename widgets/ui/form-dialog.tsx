import type { ComponentProps, ReactNode } from 'react';
import { Button } from './button.tsx';
import { Dialog, DialogActions } from './dialog.tsx';
import { Form, type FormState } from './form.tsx';

interface FormDialogProps extends ComponentProps<typeof Dialog> {
  form: FormState;
  /** The words on the button that sends it. */
  action: string;
  isDestructive?: boolean;
}

export function FormDialog({ form, action, isDestructive, children, ...dialog }: FormDialogProps): ReactNode {
  return (
    <Dialog {...dialog}>
      <Form state={form}>
        {children}
        <DialogActions>
          <Button variant="white" onClick={dialog.onClose}>
            Cancel
          </Button>
          <Button type="submit" colour={isDestructive ? 'error' : undefined} isBusy={form.isSending}>
            {action}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
