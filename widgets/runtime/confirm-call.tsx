import type { ReactNode } from 'react';
import type { Endpoint, InputOf, OutputOf } from '#shared/kit/endpoint.ts';
import { Button, type ButtonLook } from '../ui/button.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { useOpened } from '../ui/use-opened.ts';
import { useForm } from './use-form.ts';

interface Confirmation<Call extends Endpoint> {
  /** Names what it is done to, as a question. */
  title: string;
  action: string;
  endpoint: Call;
  input: InputOf<Call>;
  onDone: (answer: OutputOf<Call>) => void;
  /** Says what will follow. */
  children: ReactNode;
}

/** A button for a call that is hard to undo, which asks first. */
export function ConfirmButton<Call extends Endpoint>({
  label,
  face,
  look,
  ...confirmation
}: Confirmation<Call> & { label?: string; face?: string; look?: ButtonLook }): ReactNode {
  const dialog = useOpened();
  return (
    <>
      <Button variant="white" {...look} aria-label={label} onClick={() => dialog.open(true)}>
        {face ?? confirmation.action}
      </Button>
      {dialog.value && <ConfirmDialog {...confirmation} onClose={dialog.close} />}
    </>
  );
}

function ConfirmDialog<Call extends Endpoint>({
  endpoint,
  input,
  onDone,
  children,
  ...dialog
}: Confirmation<Call> & { onClose: () => void }): ReactNode {
  const form = useForm(endpoint, input, {
    onSuccess(answer) {
      dialog.onClose();
      onDone(answer);
    },
  });
  return (
    <FormDialog {...dialog} form={form} isDestructive>
      <p>{children}</p>
    </FormDialog>
  );
}
