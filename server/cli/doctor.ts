import { sql } from 'kysely';
import { backupFolder, checkBackupFolder } from '#server/backups/automatic.ts';
import { db } from '#server/platform/db/index.ts';
import { smtpGateway } from '#server/platform/gateways/mail.ts';
import { checkModel, hasModel } from '#server/platform/gateways/model.ts';
import { withStripe } from '#server/platform/gateways/payments.ts';
import { checkStorage } from '#server/platform/gateways/storage.ts';
import { errorMessage, errorSentence, OperatorError } from '#server/platform/operator-error.ts';
import { absoluteUrl, isDemo, settings } from '#server/platform/settings.ts';
import { changedKeyWarning, hasKeyChanged } from '#server/platform/site-record.ts';

const checks = [database, secretKey, mail, storage, payments, model, backups];

/** Tries everything, so that one run shows every fault. */
export async function doctor(): Promise<string> {
  const [lines, faults]: [string[], string[]] = [[], []];
  for (const check of checks) {
    await check().then(
      (line) => lines.push(line),
      (error: unknown) => faults.push(errorSentence(error)),
    );
  }
  if (faults.length > 0) throw new OperatorError(faults.join('\n'));
  return [...lines, `Links: ${absoluteUrl('/')}`].join('\n');
}

async function database(): Promise<string> {
  const { DATABASE_URL, DATA_DIR, mode } = settings();
  const { rows } = await sql<{ serverVersion: string }>`show server_version`.execute(db());
  const place = DATABASE_URL ? 'at DATABASE_URL' : `embedded in ${DATA_DIR}`;
  return `Database: ok, PostgreSQL ${rows[0]?.serverVersion} ${place}, in ${mode} mode`;
}

async function secretKey(): Promise<string> {
  if (await hasKeyChanged()) throw new OperatorError(changedKeyWarning);
  return 'Secret key: ok';
}

async function mail(): Promise<string> {
  const { SMTP_URL } = settings();
  if (!SMTP_URL) return 'Mail: kept in the outbox, since SMTP_URL is not set';
  await trying('use the mail server in SMTP_URL', async () => (await smtpGateway(SMTP_URL)).check());
  return 'Mail: ok, the SMTP server answers';
}

async function storage(): Promise<string> {
  const { S3_BUCKET, DATA_DIR } = settings();
  const place = S3_BUCKET ? `the bucket ${S3_BUCKET} at S3_ENDPOINT` : DATA_DIR;
  await trying(`keep files in ${place}`, checkStorage);
  return `Files: ok, kept in ${place}`;
}

async function payments(): Promise<string> {
  if (!settings().STRIPE_SECRET_KEY)
    return `Payments: ${isDemo() ? 'test payments only' : 'off'}, since STRIPE_SECRET_KEY is not set`;
  await withStripe((stripe) =>
    trying('use Stripe with STRIPE_SECRET_KEY', () => stripe.prices.list({ limit: 1 })),
  );
  return 'Payments: ok, Stripe answers';
}

async function model(): Promise<string> {
  if (!hasModel()) return 'Model: none, since MODEL_URL is not set. The tutor offers hints and notes';
  await trying('use the model at MODEL_URL', checkModel);
  return `Model: ok, ${settings().MODEL_NAME} answers`;
}

async function backups(): Promise<string> {
  const folder = backupFolder();
  if (!folder) return 'Backups: none are automatic';
  await trying(`write backups in ${folder}`, () => checkBackupFolder(folder));
  return `Backups: nightly, in ${folder}`;
}

async function trying(what: string, attempt: () => Promise<unknown>): Promise<void> {
  await attempt().catch((error: unknown) => {
    throw new OperatorError(`Cannot ${what}: ${errorMessage(error)}`);
  });
}
