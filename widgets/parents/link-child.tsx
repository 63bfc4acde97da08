import type { ReactNode } from 'react';
import { parentApi } from '#shared/parents/api.ts';
import { useForm } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { Card, Notice } from '../ui/surfaces.tsx';

export function LinkChild({
  title,
  onLinked,
}: {
  title: string;
  onLinked: (childId: number) => void;
}): ReactNode {
  const form = useForm(
    parentApi.link,
    { code: '' },
    {
      onSuccess({ id }) {
        form.change({ code: '' });
        onLinked(id);
      },
    },
  );
  return (
    <Card title={title}>
      <Form state={form}>
        <TextField
          label="Code from your child"
          hint="They make one under My NCEA, then Parents."
          autoComplete="off"
          autoCapitalize="characters"
          {...form.field('code')}
        />
        <div>
          <Button type="submit" isBusy={form.isSending}>
            Link
          </Button>
        </div>
      </Form>
      <details className="disclosure">
        <summary>No code? Send a request</summary>
        <Request />
      </details>
    </Card>
  );
}

function Request(): ReactNode {
  const form = useForm(parentApi.ask, { email: '' });
  return (
    <Form state={form}>
      <TextField label="Your child’s email" type="email" autoComplete="off" {...form.field('email')} />
      <div>
        <Button type="submit" variant="white" isBusy={form.isSending}>
          Send the request
        </Button>
      </div>
      <output className="announcements">
        {form.answer && (
          <Notice tone="success">
            If a student has confirmed that address on Fernpath, they have 14 days to approve your request,
            under My NCEA, then Parents.
          </Notice>
        )}
      </output>
    </Form>
  );
}
