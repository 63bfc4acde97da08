import { setImmediate as nextTurn } from 'node:timers/promises';
import { draftFaults, type MediaFile, withinTimeLimit } from '#server/domains/curriculum/index.ts';
import { Refusal, tooLarge } from '#shared/kit/errors.ts';
import { minute } from '#shared/kit/dates.ts';
import { inMegabytes, limits } from '#shared/kit/limits.ts';
import { type QuestionDraft, questionDraft } from '#shared/questions/draft.ts';
import type { FileProblem, FileQuestion } from '#shared/studio/question-files.ts';
import { draftFrom, mapTexts } from './draft.ts';
import { type Entry, leaveOut, LeftOut, placeOf } from './entry.ts';
import { entriesIn } from './formats.ts';
import { Gallery } from './pictures.ts';
import { type Picture, Reading } from './reading.ts';
import { cleaned } from './text/placeholders.ts';
import { shortened } from './text/plain.ts';

export interface QuestionFile {
  /** Like "Moodle XML". */
  format: string;
  questions: FileQuestion[];
  problems: FileProblem[];
  images: MediaFile[];
}

const longestRead = minute;
/** Each holds up the whole process until the time limit stops it. */
const mostOverruns = 2;
const mostPictures = 50;
const longestName = 200;

export async function readQuestions(bytes: Buffer): Promise<QuestionFile> {
  if (bytes.length > limits.uploadBytes)
    throw tooLarge(
      `That file is over the limit of ${inMegabytes(limits.uploadBytes)}. Split it into smaller files.`,
    );
  const deadline = performance.now() + longestRead;
  const { format, entries, problems = [] } = await entriesIn(bytes);
  const gallery = new Gallery();
  const questions: FileQuestion[] = [];
  let overruns = 0;

  for (const entry of entries) {
    await nextTurn();
    const name = tidyName(entry.name) || entry.position;
    const place = placeOf(entry.position, name);
    const reading = new Reading();
    try {
      const question = await questionIn(entry, reading, gallery, deadline);
      questions.push({ name, category: tidyName(entry.category ?? '') || null, question });
      problems.push(
        ...Array.from(reading.notes, (note) => ({ place, message: cleaned(note), isLeftOut: false })),
      );
    } catch (error) {
      if (error instanceof Refusal) overruns += 1;
      problems.push({ place, message: cleaned(reasonFor(error)), isLeftOut: true });
    }
    if (overruns > mostOverruns || performance.now() > deadline)
      throw tooLarge('That file takes too long to read. Split it into smaller files.');
  }
  const used = new Set(JSON.stringify(questions).match(/(?<=\]\()\w+\.\w+/g));
  return {
    format,
    questions,
    problems,
    images: [...gallery.files.values()].filter(({ name }) => used.has(name)),
  };
}

async function questionIn(
  entry: Entry,
  reading: Reading,
  gallery: Gallery,
  deadline: number,
): Promise<QuestionDraft> {
  const unfinished = withinTimeLimit(() => draftFrom(entry.read(reading), reading));
  const pictures = new Set(reading.pictures.foundIn(JSON.stringify(unfinished)));
  if (pictures.size > mostPictures) leaveOut(`It has more than ${mostPictures} pictures.`);
  const shown = new Map<Picture, string>();
  for (const picture of pictures)
    if (performance.now() < deadline) shown.set(picture, await gallery.markdownFor(picture, reading));

  const draft = mapTexts(unfinished, (text) =>
    cleaned(reading.pictures.replace(text, (picture) => shown.get(picture) ?? '')),
  );
  const [issue] = questionDraft.safeParse(draft).error?.issues ?? [];
  if (issue) leaveOut('This question is too long. Split it into two.');
  const faults = withinTimeLimit(() => draftFaults(draft));
  return faults.length > 0 ? leaveOut(shortened(faults.join(' '), 400)) : draft;
}

function reasonFor(error: unknown): string {
  if (error instanceof LeftOut || error instanceof Refusal) return error.message;
  // Markup nested thousands deep overflows the stack of the libraries that walk it.
  if (error instanceof RangeError) return 'This question is too deeply nested to read.';
  throw error;
}

function tidyName(name: string): string {
  return shortened(cleaned(name), longestName);
}
