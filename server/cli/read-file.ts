import fs from 'node:fs/promises';
import { type ByteSource, fileSource } from '#server/platform/byte-source.ts';
import { errorCode, OperatorError } from '#server/platform/operator-error.ts';

export function readFile(file: string): Promise<Buffer> {
  return fs.readFile(file).catch(explained(file));
}

/** For a file that may be too large to hold in memory. */
export function openFile(file: string): Promise<ByteSource> {
  return fileSource(file).catch(explained(file));
}

function explained(file: string): (error: unknown) => never {
  return (error) => {
    throw new OperatorError(
      errorCode(error) === 'ENOENT'
        ? `There is no file ${file}.`
        : `Cannot read ${file} (${errorCode(error)}).`,
    );
  };
}
