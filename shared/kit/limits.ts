const megabyte = 1024 * 1024;

export const limits = {
  formBytes: megabyte,
  formNesting: 20,
  listBytes: 5 * megabyte,
  uploadBytes: 25 * megabyte,
  listRows: 5000,
  classSize: 500,
  nameLength: 80,
  emailLength: 254,
  studentIdLength: 64,
  typedAnswerLength: 500,
} as const;

export function inMegabytes(bytes: number): string {
  return `${bytes / megabyte} MB`;
}
