const megabyte = 1024 * 1024;
const gigabyte = 1024 * megabyte;

export const limits = {
  formBytes: megabyte,
  formNesting: 20,
  listBytes: 5 * megabyte,
  uploadBytes: 25 * megabyte,
  videoBytes: 2 * gigabyte,
  archiveBytes: 2 * gigabyte,
  archiveEntries: 20_000,
  /** A large file travels, and is kept, in parts of this size. */
  partBytes: 4 * megabyte,
  listRows: 5000,
  classSize: 500,
  nameLength: 80,
  emailLength: 254,
  studentIdLength: 64,
  typedAnswerLength: 500,
} as const;

export function inMegabytes(bytes: number): string {
  return bytes < gigabyte ? `${bytes / megabyte} MB` : `${bytes / gigabyte} GB`;
}
