import os from 'node:os';
import path from 'node:path';
import * as z from 'zod/mini';
import { defaultDailyTime } from '#shared/kit/page-configuration.ts';
import { digitsPattern } from '#shared/kit/patterns.ts';
import { OperatorError } from './operator-error.ts';

const optionalText = z.optional(z.string());

const schema = z.object({
  PORT: z._default(wholeNumber(65_535), 3000),
  HOST: z._default(z.string(), '127.0.0.1'),
  BASE_URL: z.optional(
    z.string().check(z.refine(isOrigin, 'must be an address with no path, like https://learn.school.nz')),
  ),
  DATA_DIR: z._default(z.string(), './data'),
  DATABASE_URL: z.optional(startingWith(/^postgres(ql)?:\/\//, 'postgres://')),
  FERNPATH_MODE: z.optional(z.enum(['demo', 'production'], 'must be demo or production')),
  NODE_ENV: optionalText,
  LOG_LEVEL: z._default(
    z.enum(['info', 'warn', 'error', 'silent'], 'must be info, warn, error or silent'),
    'info',
  ),
  SECRET_KEY: z.optional(z.string().check(z.minLength(32, 'must be at least 32 characters long'))),
  WORKERS: z._default(
    z.union(
      [
        z.pipe(
          z.literal('auto'),
          z.transform(() => os.availableParallelism()),
        ),
        wholeNumber(64, 1),
      ],
      'must be auto, or a whole number from 1 to 64',
    ),
    1,
  ),
  BACKUP_DIR: optionalText,
  BACKUP_KEEP: z._default(wholeNumber(1000), 7),
  METRICS_TOKEN: z.optional(z.string().check(z.minLength(16, 'must be at least 16 characters long'))),
  SENTRY_DSN: z.optional(startingWith(/^https?:\/\/\w+@\S+\/\d+$/, 'https://, and be as Sentry shows it')),
  SMTP_URL: z.optional(startingWith(/^smtps?:\/\//, 'smtp:// or smtps://')),
  MAIL_FROM: optionalText,
  S3_ENDPOINT: z.optional(secureAddress()),
  S3_BUCKET: optionalText,
  S3_REGION: z._default(z.string(), 'us-east-1'),
  S3_ACCESS_KEY_ID: optionalText,
  S3_SECRET_ACCESS_KEY: optionalText,
  SCHOOL_DOMAINS: z._default(domainList(), []),
  COLLECT_NSN: z._default(z.stringbool('must be true or false'), false),
  TRUSTED_PROXIES: z._default(wholeNumber(10), 0),
  PAYWALL: z._default(z.enum(['on', 'off'], 'must be on or off'), 'on'),
  PAYWALL_DAILY_TIME: z._default(wholeNumber(86_400), defaultDailyTime),
  DESMOS_API_KEY: optionalText,
  INTERCOM_APP_ID: z.optional(z.string().check(z.regex(/^\w+$/, 'must be letters and digits'))),
  RECAPTCHA_SITE_KEY: optionalText,
  RECAPTCHA_SECRET_KEY: optionalText,
  RECAPTCHA_VERIFY_URL: serviceAddress('https://www.google.com/recaptcha/api/siteverify'),
  GOOGLE_CLIENT_ID: optionalText,
  GOOGLE_CLIENT_SECRET: optionalText,
  GOOGLE_ISSUER: serviceAddress('https://accounts.google.com'),
  MICROSOFT_CLIENT_ID: optionalText,
  MICROSOFT_CLIENT_SECRET: optionalText,
  MICROSOFT_ISSUER: serviceAddress('https://login.microsoftonline.com/common/v2.0'),
  STRIPE_PUBLIC_KEY: z.optional(startingWith(/^pk_/, 'pk_')),
  STRIPE_SECRET_KEY: z.optional(startingWith(/^[sr]k_/, 'sk_ or rk_')),
  STRIPE_WEBHOOK_SECRET: z.optional(startingWith(/^whsec_/, 'whsec_')),
  MODEL_URL: z.optional(startingWith(/^https?:\/\/\S/, 'https:// or http://')),
  MODEL_NAME: optionalText,
  MODEL_API_KEY: optionalText,
  MODEL_TIMEOUT: z._default(wholeNumber(600, 1), 30),
  TUTOR_DAILY_MESSAGES: z._default(wholeNumber(10_000), 30),
  SELLER_NAME: optionalText,
  BANK_ACCOUNT: optionalText,
  GST_NUMBER: z.optional(
    z.string().check(z.regex(/^\d{2,3}-?\d{3}-?\d{3}$/, 'must be 8 or 9 digits, like 123-456-789')),
  ),
});

const pairs = [
  ['S3_ENDPOINT', 'S3_BUCKET'],
  ['S3_ENDPOINT', 'S3_ACCESS_KEY_ID'],
  ['S3_ENDPOINT', 'S3_SECRET_ACCESS_KEY'],
  ['RECAPTCHA_SITE_KEY', 'RECAPTCHA_SECRET_KEY'],
  ['GOOGLE_CLIENT_ID', 'GOOGLE_CLIENT_SECRET'],
  ['MICROSOFT_CLIENT_ID', 'MICROSOFT_CLIENT_SECRET'],
  ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET'],
  ['MODEL_URL', 'MODEL_NAME'],
  ['SELLER_NAME', 'GST_NUMBER'],
] as const;

const advice = {
  BASE_URL: 'its public address, like https://learn.school.nz',
  SECRET_KEY: 'make one with `openssl rand -base64 32`, and keep it',
};

export type Environment = Record<string, string | undefined>;
export type Settings = z.output<typeof schema> & { mode: 'demo' | 'production' };

let current: Settings | undefined;

export function settings(): Settings {
  if (!current) throw new Error('Settings were read before they were loaded.');
  return current;
}

export function applySettings(next: Settings): void {
  current = next;
}

export function isDemo(): boolean {
  return settings().mode === 'demo';
}

/** For links that leave the browser, in mail and on paper. It never trusts a request's Host header. */
export function absoluteUrl(localPath: string): string {
  const { BASE_URL } = settings();
  return BASE_URL ? new URL(BASE_URL).origin + localPath : ownUrl(localPath);
}

/** How this machine reaches the site, without any proxy. */
export function ownUrl(localPath: string): string {
  const { HOST, PORT } = settings();
  const host = ['0.0.0.0', '::'].includes(HOST) ? 'localhost' : HOST.replace(/^.*:.*$/, '[$&]');
  return new URL(`http://${host}:${PORT}`).origin + localPath;
}

export function readSettings(environment: Environment): Settings {
  const given = Object.entries(environment).flatMap(([name, value]) =>
    value?.trim() ? [[name, value.trim()]] : [],
  );
  const { data, error } = schema.safeParse(Object.fromEntries(given));
  // The value is left out of the message, since it may hold a password.
  if (error)
    throw new OperatorError(
      error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}.`).join(' '),
    );

  const halfPair = pairs.find(([first, second]) => !data[first] !== !data[second]);
  if (halfPair) throw new OperatorError(`${halfPair.join(' and ')} must be set together.`);

  const mode = data.FERNPATH_MODE ?? (data.NODE_ENV === 'production' ? 'production' : 'demo');
  if (mode === 'demo' && !data.FERNPATH_MODE && !/^(localhost|::1|127(\.\d+){3})$/.test(data.HOST)) {
    throw new OperatorError(
      `HOST=${data.HOST} would open the demo, whose passwords are public, to the network. Set FERNPATH_MODE to demo or production.`,
    );
  }
  const missing = (['BASE_URL', 'SECRET_KEY'] as const).filter(
    (name) => mode === 'production' && !data[name],
  );
  if (missing.length > 0)
    throw new OperatorError(
      `A production site needs ${missing.map((name) => `${name} (${advice[name]})`).join(' and ')}.`,
    );
  if (data.WORKERS > 1 && !data.DATABASE_URL)
    throw new OperatorError(
      'WORKERS above 1 needs DATABASE_URL, since the embedded database serves one process.',
    );
  if (data.STRIPE_SECRET_KEY && !(data.STRIPE_PUBLIC_KEY && data.SELLER_NAME))
    throw new OperatorError(
      'STRIPE_SECRET_KEY also needs STRIPE_PUBLIC_KEY, and SELLER_NAME and GST_NUMBER for receipts.',
    );
  if (mode === 'demo' && data.STRIPE_SECRET_KEY?.includes('_live_'))
    throw new OperatorError('The demo, whose passwords are public, takes only a test STRIPE_SECRET_KEY.');
  return { ...data, mode, DATA_DIR: path.resolve(data.DATA_DIR) };
}

function wholeNumber(largest: number, smallest = 0): z.ZodMiniType<number, string> {
  const fits = (text: string): boolean =>
    digitsPattern.test(text) && Number(text) >= smallest && Number(text) <= largest;
  return z.pipe(
    z.string().check(z.refine(fits, `must be a whole number from ${smallest} to ${largest}`)),
    z.transform(Number),
  );
}

function startingWith(scheme: RegExp, described: string): z.ZodMiniString<string> {
  return z.string().check(z.regex(scheme, `must start with ${described}`));
}

function serviceAddress(usual: string): z.ZodMiniDefault<z.ZodMiniString<string>> {
  return z._default(secureAddress(), usual);
}

/** Secrets are sent there, so plain HTTP is only for a service on this machine. */
function secureAddress(): z.ZodMiniString<string> {
  return startingWith(/^(https:\/\/\w|http:\/\/(localhost|127\.0\.0\.1):\d+(\/|$))/, 'https://');
}

function domainList(): z.ZodMiniType<string[], string> {
  const domain = z
    .string()
    .check(z.regex(/^([a-z\d-]+\.)+[a-z]{2,}$/, 'must be domains separated by commas'));
  const split = z.transform((text: string) =>
    text
      .toLowerCase()
      .split(/[\s,@]+/)
      .filter(Boolean),
  );
  return z.pipe(z.pipe(z.string(), split), z.array(domain));
}

function isOrigin(text: string): boolean {
  return /^https?:\/\/[^/?#]+\/?$/.test(text) && URL.canParse(text);
}
