import { Refusal } from '#shared/kit/errors.ts';
import { errorCode } from '../operator-error.ts';

export class DatabaseAway extends Refusal {
  constructor(cause: unknown) {
    super(503, 'Fernpath cannot reach its database just now. Try again in a moment.');
    this.cause = cause;
  }
}

/** The connection was lost, or the server is stopping or starting, as opposed to a query being wrong. */
export function isOutage(error: unknown): boolean {
  return (
    /^(08...|57P0[123]|ECONNRESET|EPIPE|ETIMEDOUT)$/.test(errorCode(error) ?? '') ||
    /Connection terminated|not queryable/.test(String(error))
  );
}
