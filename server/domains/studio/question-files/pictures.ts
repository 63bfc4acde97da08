import { createHash } from 'node:crypto';
import path from 'node:path';
import { type MediaFile, readImage } from '#server/domains/curriculum/index.ts';
import { Refusal } from '#shared/kit/errors.ts';
import { imageTypes } from '#shared/kit/uploads.ts';
import type { Picture, Reading } from './reading.ts';
import { escapeText } from './text/escape.ts';
import { quoted, shortened } from './text/plain.ts';

const accepted = [...imageTypes, 'image/gif'];
const standIn = 'A picture for this question';

/** The pictures of one file. Banks repeat a diagram in question after question, and it is drawn only once. */
export class Gallery {
  readonly files = new Map<string, MediaFile>();
  readonly #drawn = new Map<string, Promise<MediaFile>>();

  /** A picture that cannot be taken leaves words in its place. */
  async markdownFor(picture: Picture, reading: Reading): Promise<string> {
    const alt = shortened(picture.alt.replaceAll('$', '＄'), 500);
    const taken = await this.#take(picture);
    if (typeof taken === 'string') {
      reading.note(`${titleOf(picture)} is missing: ${taken}`);
      return escapeText(alt ? `(Missing picture: ${alt})` : '(Missing picture)');
    }
    if (!alt)
      reading.note(`${titleOf(picture)} has no description. Write one, for students who cannot see it.`);
    return `![${escapeText(alt || standIn)}](${taken.name})`;
  }

  /** The file, or why there is none. */
  async #take({ source, load }: Picture): Promise<MediaFile | string> {
    if (!load)
      return /^(?:https?:)?\/\//i.test(source) ? 'it is on another website.' : 'it is not in the file.';
    try {
      const content = await load();
      if (content.subarray(0, 1000).includes('<svg')) return 'SVG is not taken. Add it again as a PNG.';
      const file = await this.#draw(content);
      this.files.set(file.name, file);
      return file;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return 'it is damaged, too large, or not a PNG, JPEG, GIF or WebP.';
    }
  }

  #draw(content: Buffer): Promise<MediaFile> {
    const hash = createHash('sha256').update(content).digest('hex');
    const drawn =
      this.#drawn.get(hash) ?? readImage(new File([new Uint8Array(content)], 'picture'), accepted);
    this.#drawn.set(hash, drawn);
    return drawn;
  }
}

export function decodedAddress(address: string): string {
  const [file = ''] = address.split(/[?#]/);
  try {
    return decodeURIComponent(file).normalize();
  } catch {
    return file;
  }
}

function titleOf({ source }: Picture): string {
  const name = source.startsWith('data:') ? '' : path.posix.basename(decodedAddress(source));
  return name ? `The picture ${quoted(name)}` : 'A picture';
}
