import type { ReactNode } from 'react';
import type { MemberDetails } from '#shared/members/api.ts';
import { profileApi } from '#shared/members/profile-api.ts';
import { memberDetails } from '../../members/member-slice.ts';
import { useForm } from '../../runtime/use-form.ts';
import { useAppDispatch } from '../../store.ts';
import { Button } from '../../ui/button.tsx';
import { FieldRow, TextField } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { Card } from '../../ui/surfaces.tsx';
import { toast } from '../../ui/toasts.tsx';
import { menu } from '../menu-slice.ts';

export function Name({ firstName, middleName, lastName, username }: MemberDetails): ReactNode {
  const dispatch = useAppDispatch();
  const form = useForm(
    profileApi.updateName,
    { firstName, middleName: middleName ?? '', lastName },
    {
      failure: 'Something bad happened while updating name information!',
      onSuccess(details) {
        dispatch(memberDetails.received(details));
        void dispatch(menu.fetch());
        toast('Your name has been updated!');
      },
    },
  );
  return (
    <Card title="Name">
      {username && (
        <p className="muted">
          Your username is <strong>{username}</strong>. It stays the same if your name changes.
        </p>
      )}
      <Form state={form}>
        <FieldRow>
          <TextField label="First name" autoComplete="given-name" {...form.field('firstName')} />
          <TextField
            label="Middle name (optional)"
            autoComplete="additional-name"
            {...form.field('middleName')}
          />
          <TextField label="Last name" autoComplete="family-name" {...form.field('lastName')} />
        </FieldRow>
        <div>
          <Button type="submit" isBusy={form.isSending}>
            Save name
          </Button>
        </div>
      </Form>
    </Card>
  );
}
