import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { decode } from '#server/platform/spreadsheets/encoding.ts';
import type { ZipEntry } from '#server/platform/zip.ts';
import { invalid, Refusal, tooLarge } from '#shared/kit/errors.ts';
import { inMegabytes, limits } from '#shared/kit/limits.ts';
import { unique } from '#shared/kit/lists.ts';
import type { FileProblem } from '#shared/studio/question-files.ts';
import { type Entry, leaveOut, refuseTooMany } from '../entry.ts';
import { decodedAddress } from '../pictures.ts';
import { cleaned } from '../text/placeholders.ts';
import { shortened } from '../text/plain.ts';
import { parseXml, type Tag } from '../xml.ts';
import { itemEntry } from './item.ts';

type Files = Map<string, ZipEntry>;

/** Null if the zip has no manifest. People zip the folder as often as what is in it. */
export async function packageEntries(
  files: Files,
): Promise<{ entries: Entry[]; problems: FileProblem[] } | null> {
  const [manifestPath] = [...files.keys()]
    .filter((name) => /(?:^|\/)imsmanifest\.xml$/i.test(name))
    .toSorted((one, other) => one.length - other.length);
  if (!manifestPath) return null;
  const readXml = xmlReader(files);
  const resources = (await readXml(manifestPath)).descendants('resource');
  const pathsOf = (type: RegExp): string[] =>
    unique(
      resources
        .filter(({ attributes }) => type.test(attributes.type ?? ''))
        .map((resource) => {
          const address = resource.attributes.href ?? resource.child('file')?.attributes.href ?? '';
          return beside(manifestPath, (resource.attributes['xml:base'] ?? '') + address);
        }),
    );

  const items = pathsOf(/^imsqti_(?:apip)?item_xmlv2/);
  if (items.length === 0 && pathsOf(/^imsqti_(?!test_xmlv2)/).length > 0)
    throw invalid({ file: 'That is another version of QTI. Export it as QTI 2.1.' });
  refuseTooMany(items.length);
  const entries: Entry[] = [];
  for (const [index, file] of items.entries())
    entries.push(await entryAt(file, `Question ${index + 1}`, files, readXml));
  const problems = pathsOf(/^imsqti_(?:test|assessment)_xmlv2/)
    .slice(0, 1)
    .map((file) => ({
      place: shortened(cleaned(file)),
      message: 'A test’s sections, order and timing are not kept. Only its questions are.',
      isLeftOut: false,
    }));
  return { entries, problems };
}

async function entryAt(
  file: string,
  position: string,
  files: Files,
  readXml: (file: string) => Promise<Tag>,
): Promise<Entry> {
  try {
    return itemEntry(await readXml(file), position, (address) => {
      const picture = files.get(beside(file, address));
      return picture && (() => contentOf(picture));
    });
  } catch (error) {
    if (!(error instanceof Refusal) || error.status === 413) throw error;
    return { position, name: file, category: null, read: () => leaveOut(error.message) };
  }
}

/** Parsed XML takes many times its size in memory, so a package may hold no more of it than a file can. */
function xmlReader(files: Files): (file: string) => Promise<Tag> {
  let bytes = 0;
  const spent = { tags: 0 };
  return async (file) => {
    const entry = files.get(file);
    if (!entry) throw invalid({ file: 'The package lists this question, but does not hold it.' });
    bytes += entry.bytes;
    if (bytes > limits.uploadBytes)
      throw tooLarge(`That package has over ${inMegabytes(limits.uploadBytes)} of XML. Split it up.`);
    return parseXml(cleaned(decode(await contentOf(entry))), spent);
  };
}

async function contentOf(entry: ZipEntry): Promise<Buffer> {
  if (entry.bytes > limits.uploadBytes) throw tooLarge('That file is too large.');
  return buffer(entry.chunks());
}

/** Only ever a name to look up in the zip, so an address that climbs out of it finds nothing. */
function beside(file: string, address: string): string {
  return path.posix.join(path.posix.dirname(file), decodedAddress(address).replaceAll('\\', '/'));
}
