import { stripVTControlCharacters } from 'node:util';
import { decode } from '#server/platform/spreadsheets/encoding.ts';
import { isZip } from '#server/platform/spreadsheets/index.ts';
import { bufferSource } from '#server/platform/byte-source.ts';
import { openZip } from '#server/platform/zip.ts';
import { invalid, type Refusal } from '#shared/kit/errors.ts';
import type { FileProblem } from '#shared/studio/question-files.ts';
import type { Entry } from './entry.ts';
import { giftEntries, looksLikeGift } from './gift/entries.ts';
import { moodleEntries } from './moodle/entries.ts';
import { itemEntry } from './qti/item.ts';
import { packageEntries } from './qti/package.ts';
import { hasSheetHeadings } from './sheet/columns.ts';
import { sheetEntries } from './sheet/entries.ts';
import { cleaned } from './text/placeholders.ts';
import { parseXml } from './xml.ts';

export interface Contents {
  format: string;
  entries: Entry[];
  /** About the file as a whole. */
  problems?: FileProblem[];
}

const unpackedBytes = 100 * 1024 * 1024;
const otherFormats = /^(?:%PDF-|\x89PNG|\xff\xd8\xff|GIF8[79]a|\xd0\xcf|\{\\rtf)/;

/** Judges the format by content, whatever the file is called. */
export async function entriesIn(bytes: Buffer): Promise<Contents> {
  const contents = isZip(bytes) ? await fromZip(bytes) : await fromText(bytes);
  if (contents.entries.length === 0) throw invalid({ file: 'That file has no questions in it.' });
  return contents;
}

async function fromZip(bytes: Buffer): Promise<Contents> {
  const files = await openZip(bufferSource(bytes), unpackedBytes);
  if (files.has('xl/workbook.xml')) return { format: 'Spreadsheet', ...(await sheetEntries(bytes)) };
  const contents = await packageEntries(files);
  if (!contents) throw unknownFormat();
  return { format: 'QTI package', ...contents };
}

async function fromText(bytes: Buffer): Promise<Contents> {
  if (isBinary(bytes.subarray(0, 4096))) throw unknownFormat();
  const text = cleaned(stripVTControlCharacters(decode(bytes)));
  if (text.trim() === '') throw invalid({ file: 'That file is empty.' });
  if (/^\s*<(?:[?!]|(?:\w+:)?(?:quiz|assessment|manifest|questestinterop|qti-|html))/i.test(text))
    return fromXml(text);
  if (hasSheetHeadings(text)) return { format: 'Spreadsheet', ...(await sheetEntries(bytes)) };
  if (looksLikeGift(text)) return { format: 'GIFT', entries: giftEntries(text) };
  throw unknownFormat();
}

function fromXml(text: string): Contents {
  if (/^\s*<(?:!doctype )?html/i.test(text)) throw unknownFormat();
  const root = parseXml(text);
  if (root.name === 'quiz') return { format: 'Moodle XML', entries: moodleEntries(root) };
  if (root.name === 'assessmentItem') return { format: 'QTI item', entries: [itemEntry(root, 'Question 1')] };
  if (root.name === 'manifest' || root.name === 'assessmentTest')
    throw invalid({ file: 'That file only lists the questions of a QTI package. Upload the whole zip.' });
  if (/^(?:questestinterop|qti-)/.test(root.name))
    throw invalid({ file: 'That is another version of QTI. Export it as QTI 2.1.' });
  throw unknownFormat();
}

function isBinary(start: Buffer): boolean {
  const controls = decode(start).match(/[^\P{Cc}\s\0]/gu)?.length ?? 0;
  return otherFormats.test(start.toString('latin1')) || controls > 4 + start.length / 20;
}

function unknownFormat(): Refusal {
  return invalid({
    file: 'That is not GIFT, Moodle XML, QTI 2.1, or an xlsx or CSV spreadsheet with the headings Question and Answer.',
  });
}
