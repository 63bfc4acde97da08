import { settings } from '#server/platform/settings.ts';
import type { PrivacyFacts } from '#templates/staff/privacy-page.tsx';

/** Read from the settings, so that the page names the services that this site uses and no others. */
export function privacyFacts(): PrivacyFacts {
  const given = settings();
  const services: [isUsed: unknown, name: string, gets: string][] = [
    [given.SMTP_URL, 'Our mail service', 'Your address, and the mail that we send to it.'],
    [given.S3_ENDPOINT, 'Our file store', 'Files and photos that you upload.'],
    [
      given.STRIPE_SECRET_KEY,
      'Stripe',
      'If you pay: your email address and your card. We never see the card’s number.',
    ],
    [
      given.MODEL_URL,
      'The service that runs the AI tutor',
      'If you ask it: the question, your attempts and what you type, without your name or email.',
    ],
    [given.GOOGLE_CLIENT_ID, 'Google', 'If you sign in with it: that you did so.'],
    [given.MICROSOFT_CLIENT_ID, 'Microsoft', 'If you sign in with it: that you did so.'],
    [
      given.RECAPTCHA_SITE_KEY,
      'Google reCAPTCHA',
      'On forms for visitors: details of your browser, to tell people from programs.',
    ],
    [given.DESMOS_API_KEY, 'Desmos', 'If you open the grapher: that your browser loaded it.'],
    [given.INTERCOM_APP_ID, 'Intercom', 'If you open the support chat: what you type in it.'],
    [given.SENTRY_DSN, 'Sentry', 'Reports of faults in our code, without your name, address or answers.'],
  ];
  return {
    sells: given.PAYWALL === 'on',
    collectsStudentNumber: given.COLLECT_NSN,
    hasTutor: given.MODEL_URL !== undefined,
    services: services.filter(([isUsed]) => isUsed).map(([, name, gets]) => ({ name, gets })),
  };
}
