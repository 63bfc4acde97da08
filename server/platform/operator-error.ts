/** A problem that whoever runs the site can fix. The command prints its message as one line, with no stack. */
export class OperatorError extends Error {}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

export function errorMessage(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return (error.message || errorCode(error) || error.name).replace(/\s+/g, ' ');
}

/** Its message, ending in one full stop whatever it came with. */
export function errorSentence(error: unknown): string {
  return errorMessage(error).replace(/[.? ]*$/, '.');
}
