import { second } from '#shared/kit/dates.ts';
import { version } from '../../../package.json';
import { settings } from '../settings.ts';

const mostPerMinute = 30;
let sentLately = 0;

/** Sends what the log holds and nothing about the person. Without a DSN it does nothing, and it never fails. */
export function reportToSentry(
  type: string,
  stack: string,
  tags: Record<string, string | undefined> = {},
): void {
  const { SENTRY_DSN } = settings();
  if (!SENTRY_DSN || sentLately >= mostPerMinute) return;
  if (sentLately++ === 0) setTimeout(() => (sentLately = 0), 60 * second).unref();
  send(SENTRY_DSN, type, stack, tags).catch(() => {});
}

async function send(
  address: string,
  type: string,
  stack: string,
  tags: Record<string, string | undefined>,
): Promise<void> {
  const sentry = await import('@sentry/core');
  const dsn = sentry.makeDsn(address);
  if (!dsn) return;
  const event = {
    event_id: sentry.uuid4(),
    timestamp: Date.now() / second,
    platform: 'node',
    release: `fernpath@${version}`,
    environment: settings().mode,
    exception: { values: [{ type, value: stack.split('\n', 1)[0] }] },
    extra: { stack },
    tags,
  };
  await fetch(sentry.getEnvelopeEndpointWithUrlEncodedAuth(dsn), {
    method: 'POST',
    body: String(sentry.serializeEnvelope(sentry.createEventEnvelope(event, dsn))),
    signal: AbortSignal.timeout(10 * second),
  });
}
