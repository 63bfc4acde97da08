import type { ReactNode } from 'react';
import { type Roll, rollApi } from '#shared/schools/roll-api.ts';
import { call } from '../../runtime/api.ts';
import { ConfirmButton } from '../../runtime/confirm-call.tsx';
import { refresh, useAction } from '../../runtime/queries.ts';
import { useForm } from '../../runtime/use-form.ts';
import { Button } from '../../ui/button.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { TextField } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { Card } from '../../ui/surfaces.tsx';
import { toast } from '../../ui/toasts.tsx';

const reload = (): void => refresh(rollApi.roll);

export function JoinLink({
  schoolId: id,
  roll: { joinUrl, studentDomains },
}: {
  schoolId: number;
  roll: Roll;
}): ReactNode {
  const opening = useAction(() => call(rollApi.setLink, { id, link: 'new' }), reload);
  const form = useForm(
    rollApi.setLink,
    { id, domains: studentDomains.join(', ') },
    { onSuccess: () => toast('Domains saved') },
  );
  const changes = { endpoint: rollApi.setLink, look: { size: 'sm' }, onDone: reload } as const;
  return (
    <Card title="The school’s link">
      <p className="muted">
        Students who have their own account can join with it. You approve each one, unless they have confirmed
        an address on your domains.
      </p>
      {joinUrl ? (
        <>
          <CopyField label="Link to join the school" link={joinUrl} />
          <Form state={form}>
            <TextField
              label="Student email domains"
              hint="Like students.college.school.nz, with commas between."
              {...form.field('domains')}
            />
            <div className="cluster">
              <Button type="submit" variant="white" size="sm" isBusy={form.isSending}>
                Save domains
              </Button>
            </div>
          </Form>
          <div className="cluster">
            <ConfirmButton
              {...changes}
              title="Replace the link?"
              action="Replace link"
              input={{ id, link: 'new' }}
            >
              The old one stops working. Those who have joined stay.
            </ConfirmButton>
            <ConfirmButton
              {...changes}
              title="Close the link?"
              action="Close link"
              input={{ id, link: 'closed' }}
            >
              Nobody else can join with it. Those who have joined stay.
            </ConfirmButton>
          </div>
        </>
      ) : (
        <div>
          <Button variant="white" isBusy={opening.isPending} onClick={() => opening.mutate()}>
            Make a link
          </Button>
        </div>
      )}
    </Card>
  );
}
