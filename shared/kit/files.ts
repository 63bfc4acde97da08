import * as z from 'zod/mini';

export const spreadsheetFormat = z.enum(['csv', 'xlsx']);

export type SpreadsheetFormat = z.output<typeof spreadsheetFormat>;

/** Keeps macrons, and drops what any common system refuses in a name or reads as a folder. */
export function safeFileName(name: string): string {
  const plain = name.replace(/[\p{Cc}\p{Cf}\p{Cs}/\\:*?"<>|%]+/gu, '-');
  return (
    Array.from(plain)
      .slice(0, 100)
      .join('')
      .replace(/^[\s.-]+|[\s.]+$/g, '') || 'file'
  );
}
