import { Readable } from 'node:stream';
import type { Entry } from 'yauzl';
import { invalid, Refusal, tooLarge } from '#shared/kit/errors.ts';
import { inMegabytes, limits } from '#shared/kit/limits.ts';
import { counted } from '#shared/kit/text.ts';
import type { ByteSource } from './byte-source.ts';

export interface ZipEntry {
  bytes: number;
  chunks: () => AsyncIterable<Buffer>;
}

/** Lists a zip's files by path. Nothing is written to disk, and nothing is unpacked until it is read. */
export async function openZip(
  source: ByteSource,
  mostBytes: number = limits.archiveBytes,
): Promise<Map<string, ZipEntry>> {
  try {
    return await entriesIn(source, mostBytes);
  } catch (error) {
    throw asRefusal(error);
  }
}

async function entriesIn(source: ByteSource, mostBytes: number): Promise<Map<string, ZipEntry>> {
  const { default: yauzl } = await import('yauzl');
  class Reader extends yauzl.RandomAccessReader {
    override _readStreamForRange(start: number, end: number): Readable {
      return Readable.from(source.read(start, end), { objectMode: false });
    }
  }
  const zip = await yauzl.fromRandomAccessReaderPromise(new Reader(), source.bytes, { autoClose: false });
  if (zip.entryCount > limits.archiveEntries)
    throw tooLarge(`That zip is over the limit of ${counted(limits.archiveEntries, 'file')}.`);

  async function* chunksOf(entry: Entry): AsyncIterable<Buffer> {
    try {
      yield* await zip.openReadStreamPromise(entry);
    } catch (error) {
      throw asRefusal(error);
    }
  }

  const entries = new Map<string, ZipEntry>();
  let unpacked = 0;
  for await (const entry of zip.eachEntry()) {
    if (entry.isEncrypted())
      throw invalid({ file: 'That zip is protected by a password. Make one without.' });
    // yauzl stops reading an entry that turns out larger than it says here.
    unpacked += entry.uncompressedSize;
    if (unpacked > mostBytes)
      throw tooLarge(`That zip unpacks to over the limit of ${inMegabytes(mostBytes)}.`);
    if (entries.has(entry.fileName)) throw invalid({ file: `That zip has ${entry.fileName} twice.` });
    if (!/\/$|^__MACOSX\//.test(entry.fileName))
      entries.set(entry.fileName, { bytes: entry.uncompressedSize, chunks: () => chunksOf(entry) });
  }
  return entries;
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  return /invalid relative path|absolute path/.test(String(error))
    ? invalid({ file: 'That zip names a file outside its own folder.' })
    : invalid({ file: 'That is not a zip file that we can open. It may be damaged or unfinished.' });
}
