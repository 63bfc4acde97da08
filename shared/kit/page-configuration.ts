import type { Area } from './areas.ts';

/** What every page tells the browser before any widget starts. */
export interface PageConfiguration {
  CSRF: string;
  PAYWALL_DAILY_TIME: number;
  DESMOS_API_KEY: string | null;
  recaptchaKey: string | null;
  intercomAppID: string | null;
  stripePublicKey: string | null;
  /** Whose page this is. Everything kept on the device is filed under it. */
  memberId: number | null;
  /** In a demo without a mail server, "check your email" has to point at the outbox. */
  keepsMailInOutbox: boolean;
  /** A school that hosts Fernpath itself has no timer, plans or recruiters. */
  hasPaywall: boolean;
  area?: Area;
}

export const pageConfigurationId = 'page-configuration';
export const securityCookie = 'XSRF-TOKEN';
export const defaultDailyTime = 1800;
