import { pino } from 'pino';
import { DatabaseAway } from './db/outage.ts';
import { reportToSentry } from './gateways/sentry.ts';

export const log = pino({
  base: undefined,
  timestamp: pino.stdTimeFunctions.isoTime,
  serializers: { error: describe },
});

/** For a fault that someone should look at. It also goes to Sentry, unless it is only the database being away. */
export function logFault(
  message: string,
  error: unknown,
  facts: Record<string, string | undefined> = {},
): void {
  if (error instanceof DatabaseAway) return log.warn({ error: error.cause, ...facts }, message);
  log.error({ error, ...facts }, message);
  reportToSentry(message, describe(error), facts);
}

/** Database errors carry the values of the failing row in other fields, so only these are kept. */
function describe(error: unknown): string {
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}
