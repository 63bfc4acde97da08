import { installLibrary } from '#server/domains/curriculum/index.ts';
import type { ByteSource } from '#server/platform/byte-source.ts';
import { restoreArchive } from './restore.ts';

/** Restores an archive for the operator, and returns what to print. */
export async function importContent(source: ByteSource): Promise<string> {
  // A site that has never been started has no levels yet.
  await installLibrary();
  const { standard, changes } = await restoreArchive(source, null);
  if (changes.length === 0) return `${standard} already matches the archive.`;
  const lines = changes.map(({ kind, what, detail }) => `${kind}\t${what}${detail && ` (${detail})`}`);
  return [...lines, `${standard} now matches the archive.`].join('\n');
}
