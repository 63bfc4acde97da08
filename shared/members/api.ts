import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { email, id, line, token } from '#shared/kit/fields.ts';
import { recaptchaToken } from '#shared/kit/recaptcha.ts';
import { role } from './roles.ts';

export const newPassword = z.string().check(z.minLength(8, 'Use at least 8 characters.'), z.maxLength(200));

export const memberDetails = z.object({
  loggedIn: z.boolean(),
  id,
  firstName: z.string(),
  middleName: z.nullable(z.string()),
  lastName: z.string(),
  username: z.nullable(z.string()),
  email: z.nullable(z.string()),
  contactEmail: z.nullable(z.string()),
  emails: z.object({
    list: z.array(z.object({ id, email: z.string(), confirmed: z.boolean() })),
    primaryContactId: z.nullable(id),
  }),
  flags: z.record(z.string(), z.boolean()),
  primaryRole: role,
  isManaged: z.boolean(),
  isStaff: z.boolean(),
  hasPremiumAccess: z.boolean(),
  sponsoredByAUT: z.boolean(),
  curriculum: z.nullable(z.string()),
  currentYear: z.nullable(z.int()),
  licenceOffer: z.nullable(z.object({ id: z.int(), schoolName: z.string() })),
  hasPassword: z.boolean(),
  dataSharing: z.boolean(),
  classMail: z.boolean(),
  progressMail: z.boolean(),
});

export type MemberDetails = z.output<typeof memberDetails>;

/** Where the browser goes next. */
export const destination = z.object({ url: z.string() });

export type Destination = z.output<typeof destination>;

/** Until `signedIn`, `url` is the page of a step that remains. */
const arrival = z.extend(destination, { signedIn: z.boolean() });

export type Arrival = z.output<typeof arrival>;

export const membersApi = {
  register: endpoint({
    method: 'POST',
    path: '/auth/register',
    summary: 'Make an account, sign in, and mail a link that confirms the address',
    input: {
      firstName: line('Enter your first name.'),
      lastName: line('Enter your last name.'),
      email,
      password: newPassword,
      role,
      recaptchaToken,
    },
    output: destination,
  }),
  signIn: endpoint({
    method: 'POST',
    path: '/auth/sign-in',
    summary:
      'Sign in. With two-step sign-in, or the code from a sign-in slip, the answer is the page of the next step',
    input: {
      login: line('Enter your email or username.', 254),
      password: z.string().check(z.minLength(1, 'Enter your password.'), z.maxLength(200)),
      remember: z.optional(z.boolean()),
    },
    output: arrival,
  }),
  signOut: endpoint({
    method: 'POST',
    path: '/auth/sign-out',
    summary: 'End this session',
    input: {},
    output: done,
  }),
  forgotPassword: endpoint({
    method: 'POST',
    path: '/member/forgot-password',
    summary:
      "Mail a link that resets the password. Without `email`, it goes to the signed-in member's address",
    input: { email: z.optional(email), recaptchaToken },
    output: done,
  }),
  resetPassword: endpoint({
    method: 'POST',
    path: '/auth/reset-password',
    summary: 'Set a password with a one-time token, end other sessions and sign in, or go on to two-step',
    input: { token, password: newPassword },
    output: arrival,
  }),
  sendConfirmation: endpoint({
    method: 'POST',
    path: '/member/send-confirmation',
    summary: 'Mail a confirmation link, to `email` if given. For a managed account, the link claims it',
    input: { email: z.optional(email) },
    output: z.object({ email: z.string() }),
  }),
  confirmEmail: endpoint({
    method: 'POST',
    path: '/auth/confirm-email',
    summary: 'Confirm an address with its mailed token',
    input: { token },
    output: destination,
  }),
  details: endpoint({
    method: 'GET',
    path: '/member/details',
    summary: 'The signed-in member',
    input: {},
    output: memberDetails,
  }),
};
