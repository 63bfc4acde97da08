import { RateLimit } from '#server/platform/rate-limits.ts';
import { hour, minute } from '#shared/kit/dates.ts';

const signInSlowed = 'Too many wrong passwords. Wait five minutes, or reset your password.';
const networkBusy = 'There have been too many tries from this network. Try again later.';

export const failuresPerAccount = new RateLimit({
  name: 'sign-in',
  allowed: 5,
  per: 5 * minute,
  message: signInSlowed,
});

/** Counted apart, so that a classmate's guesses from elsewhere cannot lock a member out of their own laptop. */
export const failuresOnKnownDevices = new RateLimit({
  name: 'sign-in-known-device',
  allowed: 30,
  per: 5 * minute,
  message: signInSlowed,
});

/** Nothing but time clears it, or a stolen mailbox could buy more guesses by resetting the password. */
export const wrongCodesPerMember = new RateLimit({
  name: 'two-step',
  allowed: 5,
  per: 15 * minute,
  message: 'Too many wrong codes. Wait 15 minutes, then try again.',
});

/** A school of 1,500 students shares one address. */
export const failuresPerNetwork = new RateLimit({
  name: 'sign-in-network',
  allowed: 3000,
  per: 15 * minute,
  message: networkBusy,
});

export const visitorMailPerNetwork = new RateLimit({
  name: 'visitor-mail',
  allowed: 3000,
  per: hour,
  message: networkBusy,
});

export const linksPerAddress = new RateLimit({
  name: 'mailed-links',
  allowed: 5,
  per: hour,
  message:
    'We have sent several emails to that address already. Check the spam folder, or try again in an hour.',
});

export const confirmationsPerMember = new RateLimit({
  name: 'confirmations',
  allowed: 10,
  per: hour,
  message: 'You have asked for several links already. Try again in an hour.',
});

export const wrongSlipsPerMember = new RateLimit({
  name: 'absorb',
  allowed: 10,
  per: hour,
  message: 'That is a lot of wrong slips. Try again in an hour.',
});
