import { sql } from 'kysely';
import { backupFolder } from '#server/backups/automatic.ts';
import { createPrices } from '#server/domains/billing/index.ts';
import { createStaff, resetSignIn } from '#server/domains/members/index.ts';
import { db } from '#server/platform/db/index.ts';
import { smtpGateway } from '#server/platform/gateways/mail.ts';
import { checkModel, hasModel } from '#server/platform/gateways/model.ts';
import { withStripe } from '#server/platform/gateways/payments.ts';
import { checkStorage } from '#server/platform/gateways/storage.ts';
import { errorMessage, OperatorError } from '#server/platform/operator-error.ts';
import { absoluteUrl, isDemo, settings } from '#server/platform/settings.ts';
import { importFile } from './imports.ts';

/** Runs a command against a site whose data is open, and returns what to print. */
export async function runSiteCommand([name, ...words]: string[]): Promise<string> {
  const [email = ''] = words;
  switch (name) {
    case 'migrate':
      return 'The database is up to date.';
    case 'doctor':
      return [
        await describeDatabase(),
        await describeMail(),
        await describeStorage(),
        await describePayments(),
        await describeModel(),
        `Backups: ${backupFolder() ? `nightly, in ${backupFolder()}` : 'none are automatic'}`,
        `Links: ${absoluteUrl('/')}`,
      ].join('\n');
    case 'create-staff':
      return `${email} is now staff. They set their password at:\n${await createStaff(email)}`;
    case 'reset-sign-in':
      return resetSignIn(email);
    case 'create-prices':
      return (await createPrices()).join('\n');
    case 'backup':
      return (await import('#server/backups/back-up.ts')).backUp(words[0] ?? '');
    case 'import':
      return importFile(words);
    default:
      throw new OperatorError(`The running site has no command "${name}".`);
  }
}

async function describeDatabase(): Promise<string> {
  const { DATABASE_URL, DATA_DIR, mode } = settings();
  const { rows } = await sql<{ serverVersion: string }>`show server_version`.execute(db());
  const place = DATABASE_URL ? 'at DATABASE_URL' : `embedded in ${DATA_DIR}`;
  return `Database: ok, PostgreSQL ${rows[0]?.serverVersion} ${place}, in ${mode} mode`;
}

async function describeMail(): Promise<string> {
  const { SMTP_URL } = settings();
  if (!SMTP_URL) return 'Mail: kept in the outbox, since SMTP_URL is not set';
  try {
    await (await smtpGateway(SMTP_URL)).check();
    return 'Mail: ok, the SMTP server answers';
  } catch (error) {
    throw new OperatorError(`Cannot reach the mail server in SMTP_URL: ${errorMessage(error)}.`);
  }
}

async function describeStorage(): Promise<string> {
  const { S3_BUCKET, DATA_DIR } = settings();
  const place = S3_BUCKET ? `the bucket ${S3_BUCKET} at S3_ENDPOINT` : DATA_DIR;
  try {
    await checkStorage();
    return `Files: ok, kept in ${place}`;
  } catch (error) {
    throw new OperatorError(`Cannot keep files in ${place}: ${errorMessage(error)}.`);
  }
}

async function describeModel(): Promise<string> {
  if (!hasModel()) return 'Model: none, since MODEL_URL is not set. The tutor offers hints and notes';
  try {
    await checkModel();
    return `Model: ok, ${settings().MODEL_NAME} answers`;
  } catch (error) {
    throw new OperatorError(`Cannot use the model at MODEL_URL: ${errorMessage(error)}`);
  }
}

async function describePayments(): Promise<string> {
  if (!settings().STRIPE_SECRET_KEY)
    return `Payments: ${isDemo() ? 'test payments only' : 'off'}, since STRIPE_SECRET_KEY is not set`;
  return withStripe(async (stripe) => {
    await stripe.prices.list({ limit: 1 }).catch((error: unknown) => {
      throw new OperatorError(`Cannot use Stripe with STRIPE_SECRET_KEY: ${errorMessage(error)}`);
    });
    return 'Payments: ok, Stripe answers';
  });
}
