import { MailCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { membersApi } from '#shared/members/api.ts';
import { confirmEmailWidget } from '#shared/members/widgets.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useForm } from '../runtime/use-form.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { EmptyState } from '../ui/surfaces.tsx';

export const widget = defineWidget(confirmEmailWidget, ConfirmEmail);

function ConfirmEmail({ token }: { token: string }): ReactNode {
  const form = useForm(membersApi.confirmEmail, { token });
  return (
    <div aria-live="polite">
      {form.answer ? (
        <EmptyState
          icon={MailCheck}
          title="Your email is confirmed"
          text="You can use it to reset your password, and invitations to it now reach your account."
        >
          <LinkButton href={form.answer.url}>Continue</LinkButton>
        </EmptyState>
      ) : (
        <Form state={form} className="card">
          <Button type="submit" size="lg" isBusy={form.isSending}>
            Yes, that is my account
          </Button>
          <p className="muted small">If it is not yours, close this page and nothing changes.</p>
        </Form>
      )}
    </div>
  );
}
