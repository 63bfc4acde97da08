import * as z from 'zod/mini';

/** A token is made for one form, and is no good for another. */
export type RecaptchaAction = 'register' | 'forgot_password' | 'contact' | 'interest';

/** Needed only on a site that has reCAPTCHA keys. */
export const recaptchaToken = z.optional(z.string().check(z.maxLength(10_000)));

export const recaptchaUnavailable =
  'We could not reach reCAPTCHA, which guards this form. Try again in a minute.';
