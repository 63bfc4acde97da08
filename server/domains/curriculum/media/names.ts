import { createHash } from 'node:crypto';
import { limits } from '#shared/kit/limits.ts';

export function hashOf(content: Buffer | string): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 32);
}

/** A file is named for its content, so it has the same name on every site and is only ever kept once. */
export function nameForParts(parts: string[], extension: string): string {
  return `${hashOf(parts.join())}.${extension}`;
}

export function mediaNameOf(content: Buffer, extension: string): string {
  return nameForParts(partsOf(content).map(hashOf), extension);
}

export function partsOf(content: Buffer): Buffer[] {
  return Array.from({ length: Math.ceil(content.length / limits.partBytes) }, (_, index) =>
    content.subarray(index * limits.partBytes, (index + 1) * limits.partBytes),
  );
}
