import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { signInUrl } from '#shared/kit/urls.ts';
import { membersApi } from '#shared/members/api.ts';
import { type Role, roleNames } from '#shared/members/roles.ts';
import { privacyUrl } from '#shared/staff/urls.ts';
import { recaptchaFields } from '../runtime/recaptcha.ts';
import { useForm } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { RadioGroup } from '../ui/choices.tsx';
import { TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { RecaptchaNote } from '../ui/recaptcha-note.tsx';
import { arrive } from './arrive.ts';
import { NewPasswordField } from './new-password-field.tsx';
import { isOffered } from './offered-roles.ts';

const roles = (['NCEAStudent', 'Teacher', 'Parent', 'Recruiter'] as const).map((value) => ({
  value,
  label: roleNames[value],
}));

export function RegisterForm({ next, role = 'NCEAStudent' }: { next?: string; role?: Role }): ReactNode {
  const blank = { role, firstName: '', lastName: '', email: '', password: '' };
  const form = useForm(membersApi.register, blank, {
    onSuccess: (answer) => arrive(answer, next),
    extraFields: () => recaptchaFields('register'),
  });
  return (
    <Form state={form} className="card">
      <RadioGroup
        legend="I am a"
        options={roles.filter(({ value }) => isOffered(value))}
        {...form.field('role')}
      />
      <Pair>
        <TextField label="First name" autoComplete="given-name" {...form.field('firstName')} />
        <TextField label="Last name" autoComplete="family-name" {...form.field('lastName')} />
      </Pair>
      <TextField label="Email" type="email" autoComplete="email" {...form.field('email')} />
      <NewPasswordField label="Password" {...form.field('password')} />
      <Button type="submit" size="lg" isBusy={form.isSending}>
        Make my account
      </Button>
      <p className="muted small">
        Already have an account? <a href={signInUrl(next)}>Sign in</a>. Read{' '}
        <a href={privacyUrl}>what we keep, and who sees it</a>.
      </p>
      <RecaptchaNote />
    </Form>
  );
}

const Pair = styled.div`
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 10px;
`;
