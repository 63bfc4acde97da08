import type { ReactNode } from 'react';
import { notificationsApi, unsubscribeWidget } from '#shared/notifications/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useForm } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { Notice } from '../ui/surfaces.tsx';

export const widget = defineWidget(unsubscribeWidget, Unsubscribe);

function Unsubscribe({ token, isProgress }: { token: string; isProgress: boolean }): ReactNode {
  const form = useForm(notificationsApi.unsubscribe, { token });
  return (
    <Form state={form}>
      <p>{`You will still see ${isProgress ? 'each week’s progress' : 'news from your classes'} when you sign in.`}</p>
      <output>
        {form.answer && (
          <Notice tone="success">{`Done. We will send no more ${isProgress ? 'progress emails' : 'digests'}.`}</Notice>
        )}
      </output>
      {!form.answer && (
        <Button type="submit" isBusy={form.isSending}>
          Unsubscribe
        </Button>
      )}
    </Form>
  );
}
