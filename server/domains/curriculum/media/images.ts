import path from 'node:path';
import { readUpload } from '#server/platform/uploads.ts';
import { imageTypes } from '#shared/kit/uploads.ts';
import { mediaNameOf } from './names.ts';

export interface MediaFile {
  /** What Markdown calls it, as in `![A kea](NAME)`. */
  name: string;
  content: Buffer;
}

const longestImageSide = 1600;

/** Refuses what is not a picture. One that is gets drawn afresh, and nothing is stored. */
export async function readImage(file: File, accepted: string[] = imageTypes): Promise<MediaFile> {
  const { name, content } = await readUpload(file, { accepted, longestSide: longestImageSide });
  return { name: mediaNameOf(content, path.extname(name).slice(1)), content };
}

/** Whether it is already what `readImage` makes: of its stated kind, small enough, and without metadata. */
export async function isCleanImage(content: Buffer, extension: string): Promise<boolean> {
  const { default: sharp } = await import('sharp');
  const found = await sharp(content)
    .metadata()
    .catch(() => undefined);
  if (!found || found.format !== (extension === 'jpg' ? 'jpeg' : extension)) return false;
  return (
    Math.max(found.width, found.height) <= longestImageSide &&
    !(found.exif ?? found.xmp ?? found.iptc ?? found.comments)
  );
}
