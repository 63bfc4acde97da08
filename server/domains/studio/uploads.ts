import path from 'node:path';
import {
  asWebVtt,
  joinParts,
  playableExtension,
  readCaptions,
  readImage,
  saveMedia,
  storeMedia,
  storePart,
  sweepMedia,
} from '#server/domains/curriculum/index.ts';
import type { Job } from '#server/platform/jobs.ts';
import { errorMessage } from '#server/platform/operator-error.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import type { Member } from '#server/platform/sessions.ts';
import { day, hour } from '#shared/kit/dates.ts';
import { invalid, tooFast } from '#shared/kit/errors.ts';
import { documentTypes } from '#shared/kit/uploads.ts';

const tooMuch = 'You can upload at most 5 GB a day. Try again tomorrow.';
const megabytesSent = new RateLimit({
  name: 'studio-uploads',
  allowed: 5 * 1024,
  per: day,
  message: tooMuch,
});

const questionFilesRead = new RateLimit({
  name: 'question-files',
  allowed: 60,
  per: hour,
  message: 'That is a lot of imports. Try again in an hour.',
});

export const sweepMediaJob: Job<object> = {
  name: 'sweep-media',
  schedule: '40 3 * * 0',
  run: () => sweepMedia(['activityDrafts', 'activityHistory']),
};

/** Anyone can say that they are a teacher, so only staff upload without limit. */
export async function countUpload(member: Member, { size }: File): Promise<void> {
  const megabytes = Math.ceil(size / 1024 ** 2);
  if (!member.isStaff && (await megabytesSent.takeUpTo(member.id, megabytes)) < megabytes)
    throw tooFast(tooMuch);
}

/** Reading one is slow work, however small it is. */
export async function countQuestionFile(member: Member, file: File): Promise<void> {
  if (!member.isStaff) await questionFilesRead.spend(member.id);
  await countUpload(member, file);
}

export async function storeFile(file: File): Promise<{ name: string }> {
  const { name, content } = await readImage(file, documentTypes);
  return { name: await storeMedia(content, path.extname(name).slice(1)) };
}

export async function storeCaptions(file: File): Promise<{ name: string }> {
  const { decode } = await import('#server/platform/spreadsheets/encoding.ts');
  return {
    name: await storeMedia(Buffer.from(captionsIn(decode(Buffer.from(await file.arrayBuffer())))), 'vtt'),
  };
}

export async function receivePart(file: File): Promise<{ part: string }> {
  if (file.size === 0) throw invalid({ file: 'This file is empty.' });
  return { part: await storePart(Buffer.from(await file.arrayBuffer())) };
}

export async function storeVideo(parts: string[]): Promise<{ name: string }> {
  return { name: await saveMedia(parts, await playableExtension(await joinParts(parts))) };
}

function captionsIn(text: string): string {
  try {
    const captions = asWebVtt(text);
    readCaptions(captions);
    return captions;
  } catch (error) {
    throw invalid({ file: errorMessage(error) });
  }
}
