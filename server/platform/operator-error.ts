/** A problem that whoever runs the site can fix. The command prints its message as one line, with no stack. */
export class OperatorError extends Error {}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** On one line and with no full stop, to go inside a sentence. */
export function errorMessage(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return (error.message || errorCode(error) || error.name).replace(/\s+/g, ' ').replace(/[.? ]+$/, '');
}
