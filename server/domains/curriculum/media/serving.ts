import fs from 'node:fs/promises';
import path from 'node:path';
import { fileSource } from '#server/platform/byte-source.ts';
import type { ServedSource } from '#server/platform/http/send-source.ts';
import { libraryFolder } from '#server/platform/paths.ts';
import { isMediaName, mediaTypeOf } from '#shared/curriculum/media.ts';
import { safeFileName } from '#shared/kit/files.ts';
import { openMedia } from './store.ts';

/** An uploaded file by its name, or one of the library's by its path. With a title, it is a download. */
export async function servedFile(file: string, title?: string): Promise<ServedSource> {
  const type = mediaTypeOf(file);
  if (isMediaName(file))
    return {
      type,
      version: file,
      source: await openMedia(file),
      saveAs: title && safeFileName(title) + path.extname(file),
    };
  const bundled = path.join(libraryFolder, file);
  const { mtimeMs } = await fs.stat(bundled);
  return {
    type,
    version: String(mtimeMs),
    source: await fileSource(bundled),
    saveAs: title && path.basename(file),
  };
}
