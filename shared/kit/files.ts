import * as z from 'zod/mini';

export const spreadsheetFormat = z.enum(['csv', 'xlsx']);

export type SpreadsheetFormat = z.output<typeof spreadsheetFormat>;

export interface StreamedFile {
  name: string;
  chunks: AsyncIterable<Uint8Array | string>;
}

/** The answer of a call whose file is too large to hold in memory. */
export const streamedFile = z.custom<StreamedFile>();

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
