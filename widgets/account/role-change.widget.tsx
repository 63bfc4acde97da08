import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { roleChangeWidget } from '#shared/account/details.ts';
import { below } from '#shared/kit/theme.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { profileApi, type RoleDetails, type TeacherDetails } from '#shared/members/profile-api.ts';
import { role, roleNames } from '#shared/members/roles.ts';
import { verificationUrl } from '#shared/schools/urls.ts';
import { memberDetails } from '../members/member-slice.ts';
import { isOffered } from '../members/offered-roles.ts';
import { primaryRoleSet, roleDetails } from '../members/roles-slice.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useForm } from '../runtime/use-form.ts';
import { useAppDispatch, useAppSelector } from '../store.ts';
import { Button } from '../ui/button.tsx';
import { RadioGroup } from '../ui/choices.tsx';
import { Form } from '../ui/form.tsx';
import { Retry } from '../ui/loaded.tsx';
import { Badge, Card } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';
import { menu } from './menu-slice.ts';

const failure = 'Something bad happened while updating role details,';

export const widget = defineWidget(roleChangeWidget, RoleChange, ({ roles }) => [
  roleDetails.received(roles),
]);

function RoleChange({ isManaged }: PropsOf<typeof roleChangeWidget>): ReactNode {
  const dispatch = useAppDispatch();
  const { data: roles, error } = useAppSelector((state) => state.roles);
  if (!roles) return null;
  const teacher = roles.primaryRole === 'Teacher' ? roles.rolesInfo.Teacher : null;
  return (
    <div className="stack">
      <Card title="Role" action={<Badge tone="info">{roleNames[roles.primaryRole]}</Badge>}>
        {error && <Retry message={error} onRetry={() => dispatch(roleDetails.fetch())} />}
        {isManaged ? (
          <p className="muted">Make this account your own to take another role.</p>
        ) : (
          <Switch {...roles} />
        )}
      </Card>
      {teacher && <TeacherSchool {...teacher} />}
    </div>
  );
}

function Switch({ primaryRole }: RoleDetails): ReactNode {
  const dispatch = useAppDispatch();
  const form = useForm(
    profileApi.updatePrimaryRole,
    { primaryRole },
    {
      failure,
      onSuccess(switched) {
        dispatch(primaryRoleSet(switched.primaryRole));
        void dispatch(roleDetails.fetch());
        void dispatch(memberDetails.fetch());
        void dispatch(menu.fetch());
        toast(`You are now using Fernpath as a ${roleNames[switched.primaryRole].toLowerCase()}`);
      },
    },
  );
  return (
    <Form state={form}>
      <p className="muted">
        Your role decides your menu and home page. Your work and classes are kept when you switch.
      </p>
      <TwoAcrossOnPhones>
        <RadioGroup
          legend="Use Fernpath as a"
          options={role.options.filter(isOffered).map((value) => ({ value, label: roleNames[value] }))}
          {...form.field('primaryRole')}
        />
      </TwoAcrossOnPhones>
      <div>
        <Button type="submit" variant="white" isBusy={form.isSending}>
          Switch role
        </Button>
      </div>
    </Form>
  );
}

function TeacherSchool({ verified, school }: Partial<TeacherDetails>): ReactNode {
  return (
    <Card
      title="Your school"
      action={verified ? <Badge tone="success">Verified</Badge> : <Badge>Not verified</Badge>}
    >
      {verified && <p>{`You are a verified teacher at ${school?.name}.`}</p>}
      <a href={verificationUrl}>{verified ? 'See your school' : 'Get verified'}</a>
    </Card>
  );
}

const TwoAcrossOnPhones = styled.div`
  ${below('sm')} {
    fieldset {
      grid-auto-flow: row;
      grid-template-columns: 1fr 1fr;
    }
  }
`;
