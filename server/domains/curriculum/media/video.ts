import { type ByteSource, readRange } from '#server/platform/byte-source.ts';
import { videoAdvice } from '#shared/curriculum/media.ts';
import { invalid, type Refusal } from '#shared/kit/errors.ts';

interface Box {
  type: string;
  /** Where its content starts and ends. */
  start: number;
  end: number;
}

const mostBoxes = 1000;
const largestIndex = 64 * 1024 * 1024;
const containers = ['trak', 'mdia', 'minf', 'stbl'];
const playable = { vide: ['avc1', 'avc3', 'vp09', 'av01'], soun: ['mp4a', 'Opus', 'fLaC', '.mp3'] };
/** Baseline, Main, Extended and High. The others hold more colour than browsers decode. */
const playableProfiles = [66, 77, 88, 100];
const codecNames: Record<string, string> = {
  hvc1: 'HEVC (H.265)',
  hev1: 'HEVC (H.265)',
  mp4v: 'MPEG-4 Part 2',
};

/** The extension under which browsers will play a video. It goes by the content, and refuses any other. */
export async function playableExtension(source: ByteSource): Promise<'mp4' | 'webm'> {
  const { fileTypeFromBuffer } = await import('file-type');
  const { ext } = (await fileTypeFromBuffer(await readRange(source, 0, 4100)).catch(() => undefined)) ?? {};
  if (ext === 'webm') return 'webm';
  if (!ext || !['mp4', 'm4v', 'mov'].includes(ext))
    throw unplayable('Browsers cannot play this kind of file.');
  const tracks = tracksIn(await indexOf(source));
  if (!tracks.some(({ kind }) => kind === 'vide')) throw unplayable('This file has no picture.');
  for (const track of tracks) checkTrack(track);
  return 'mp4';
}

/** An MP4's list of tracks can be at either end of it. */
async function indexOf(source: ByteSource): Promise<Buffer> {
  const boxes: Box[] = [];
  for (let at = 0; at + 8 <= source.bytes && boxes.length < mostBoxes; at = boxes.at(-1)?.end ?? Infinity)
    boxes.push(boxAt(await readRange(source, at, at + 16), at, source.bytes));
  const index = boxes.find(({ type }) => type === 'moov');
  if (!index || index.end - index.start > largestIndex) throw damaged();
  return readRange(source, index.start, index.end);
}

function boxAt(header: Buffer, at: number, limit: number): Box {
  const stated = header.readUInt32BE(0);
  const isLong = stated === 1 && header.length >= 16;
  const size = isLong ? Number(header.readBigUInt64BE(8)) : stated || limit - at;
  const start = at + (isLong ? 16 : 8);
  if (at + size < start || at + size > limit) throw damaged();
  return { type: header.toString('latin1', 4, 8), start, end: at + size };
}

/** The contents of the boxes of one type, looking inside those that only hold others. */
function boxesIn(content: Buffer, wanted: string, depth = 0): Buffer[] {
  const found: Buffer[] = [];
  for (let at = 0, count = 0; at + 8 <= content.length && count < mostBoxes; count++) {
    const { type, start, end } = boxAt(content.subarray(at, at + 16), at, content.length);
    if (type === wanted) found.push(content.subarray(start, end));
    else if (containers.includes(type) && depth < containers.length)
      found.push(...boxesIn(content.subarray(start, end), wanted, depth + 1));
    at = end;
  }
  return found;
}

function tracksIn(index: Buffer): { kind: string; description: Buffer }[] {
  return boxesIn(index, 'trak').map((track) => ({
    kind: boxesIn(track, 'hdlr')[0]?.toString('latin1', 8, 12) ?? '',
    description: boxesIn(track, 'stsd')[0] ?? Buffer.alloc(0),
  }));
}

function checkTrack({ kind, description }: { kind: string; description: Buffer }): void {
  if (kind !== 'vide' && kind !== 'soun') return;
  const codec = description.toString('latin1', 12, 16);
  if (!playable[kind].includes(codec))
    throw unplayable(
      `Not every browser can play this video, whose ${kind === 'vide' ? 'picture' : 'sound'} is in ${codecNames[codec] ?? 'an unusual format'}.`,
    );
  const settings = description.indexOf('avcC');
  if (settings >= 0 && !playableProfiles.includes(description[settings + 5] ?? 0))
    throw unplayable('Not every browser can play this video, which has 10-bit or studio colour.');
}

function unplayable(reason: string): Refusal {
  return invalid({
    file: `${reason} ${videoAdvice}`,
  });
}

function damaged(): Refusal {
  return invalid({ file: 'This video is damaged or unfinished. Export it again, and add that.' });
}
