import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import {
  isCleanImage,
  mediaNameOf,
  missingMedia,
  storeMedia,
  storePart,
} from '#server/domains/curriculum/index.ts';
import type { ZipEntry } from '#server/platform/zip.ts';
import { isImageName } from '#shared/curriculum/media.ts';
import { Refusal, tooLarge } from '#shared/kit/errors.ts';
import { inMegabytes, limits } from '#shared/kit/limits.ts';
import { storeCaptions, storeFile, storeVideo } from '../uploads.ts';

/** Holds one of an archive's files to the rules for an upload, and gives its name in the store. */
export async function storeEntry(file: string, entry: ZipEntry): Promise<string> {
  const name = path.posix.basename(file);
  if ((await missingMedia([name])).length === 0) return name;
  try {
    return await store(name, entry);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.status, { file: `${file}: ${error.message}` }) : error;
  }
}

async function store(name: string, entry: ZipEntry): Promise<string> {
  const extension = path.extname(name).slice(1);
  if (['mp4', 'webm'].includes(extension)) return (await storeVideo(await storeInParts(entry))).name;
  if (entry.bytes > limits.uploadBytes)
    throw tooLarge(`It is over the limit of ${inMegabytes(limits.uploadBytes)}.`);
  const content = await buffer(entry.chunks());
  // Drawing a picture afresh would change it, and so its name, on every restore.
  if (
    isImageName(name) &&
    mediaNameOf(content, extension) === name &&
    (await isCleanImage(content, extension))
  )
    return storeMedia(content, extension);
  return (await (extension === 'vtt' ? storeCaptions : storeFile)(new File([content], name))).name;
}

async function storeInParts(entry: ZipEntry): Promise<string[]> {
  const parts: string[] = [];
  let waiting: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of entry.chunks()) {
    waiting.push(chunk);
    for (bytes += chunk.length; bytes >= limits.partBytes; bytes -= limits.partBytes) {
      const joined = Buffer.concat(waiting);
      parts.push(await storePart(joined.subarray(0, limits.partBytes)));
      waiting = [joined.subarray(limits.partBytes)];
    }
  }
  return bytes > 0 ? [...parts, await storePart(Buffer.concat(waiting))] : parts;
}
