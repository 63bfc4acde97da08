import type { PropsOf } from '#shared/kit/widget.ts';
import { demoAccounts, demoPassword } from '#shared/members/demo.ts';
import type { Provider } from '#shared/members/providers.ts';
import type { Role } from '#shared/members/roles.ts';
import { registerAndSignInWidget } from '#shared/members/widgets.ts';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Widget } from '../parts/widget.tsx';

export type SignInForm = PropsOf<typeof registerAndSignInWidget>['form'];

const headings: Record<SignInForm, { title: string; lead: string }> = {
  register: { title: 'Make your account', lead: 'It is free, and takes less than a minute.' },
  'sign-in': { title: 'Sign in', lead: 'Nau mai, hoki mai. Welcome back.' },
  slip: {
    title: 'Sign in with a slip',
    lead: 'Type the username and code from the slip that your teacher gave you.',
  },
  'forgot-password': { title: 'Reset your password', lead: 'We will email you a link to choose a new one.' },
};

const invitedLead =
  'To answer your invitation, sign in, or make an account with the address that it came to.';

export function signInPage({
  isDemo,
  ...props
}: {
  form: SignInForm;
  next?: string;
  role?: Role;
  providers: Provider[];
  isDemo: boolean;
}): PageContent {
  const offered = isDemo && props.form === 'sign-in' ? Object.values(demoAccounts) : [];
  const isInvited = props.form === 'sign-in' && props.role === 'Teacher' && props.next !== undefined;
  return {
    title: headings[props.form].title,
    layout: 'narrow',
    admits: { recaptcha: props.form === 'register' || props.form === 'forgot-password' },
    body: (
      <>
        <PageHeading {...headings[props.form]} {...(isInvited && { lead: invitedLead })} />
        <Widget
          of={registerAndSignInWidget}
          props={{
            ...props,
            demoAccounts: offered.map((account) => ({ ...account, password: demoPassword })),
          }}
        />
      </>
    ),
  };
}
