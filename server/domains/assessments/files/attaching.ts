import { createHash } from 'node:crypto';
import { now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import { readUpload } from '#server/platform/uploads.ts';
import { mostFilesPerAnswer } from '#shared/assessments/files-api.ts';
import type { Annotation, AnswerFile } from '#shared/assessments/schemas.ts';
import { minute } from '#shared/kit/dates.ts';
import { conflict, orNotFound } from '#shared/kit/errors.ts';
import { documentTypes } from '#shared/kit/uploads.ts';
import { isBeingSat, lockedScript, type Script, sittingWithId } from '../records.ts';
import { filesOfAnswer } from './answer-files.ts';
import { store } from './stored-files.ts';

const uploadsPerScript = new RateLimit({
  name: 'answer-files',
  allowed: 60,
  per: 5 * minute,
  message: 'You can add 60 files in five minutes. Wait a little, and try again.',
});

/** Enough for a page of A4 at 250 dots to the inch. */
const longestSide = 3000;

export async function attachFile(script: Script, position: number, file: File): Promise<AnswerFile[]> {
  const item = orNotFound((await sittingWithId(script.sittingId)).content.items[position]);
  if (!item.allowsFiles) throw conflict('This question does not take files.');
  const digest = createHash('sha256')
    .update(new Uint8Array(await file.arrayBuffer()))
    .digest('base64url');

  if (await needsAdding(script, position, digest)) {
    await uploadsPerScript.spend(script.id);
    const { content, ...described } = await readUpload(file, { accepted: documentTypes, longestSide });
    const storageKey = await store('answers', content);
    await transaction(async () => {
      // Asked again, since storing the file took time, and no lock may be held across that.
      if (!(await needsAdding(await lockedScript(script.id), position, digest))) return;
      const row = { responseId: script.id, position, digest, storageKey, bytes: content.length };
      await db()
        .insertInto('answerFiles')
        .values({ ...row, ...described, createdAt: now() })
        .execute();
      await clearHandMark(script, position);
    });
  }
  return filesOfAnswer(script, position);
}

export function removeFile(script: Script, fileId: number): Promise<AnswerFile[]> {
  return transaction(async () => {
    checkBeingSat(await lockedScript(script.id));
    const { position } = orNotFound(
      await db()
        .deleteFrom('answerFiles')
        .where('id', '=', fileId)
        .where('responseId', '=', script.id)
        .returning('position')
        .executeTakeFirst(),
    );
    await clearHandMark(script, position);
    await unpinComments(script, position, fileId);
    return filesOfAnswer(script, position);
  });
}

/** False if the answer has this very file already. It refuses if no file can be added. */
async function needsAdding(script: Script, position: number, digest: string): Promise<boolean> {
  const attached = await db()
    .selectFrom('answerFiles')
    .select('digest')
    .where('responseId', '=', script.id)
    .where('position', '=', position)
    .execute();
  if (attached.some((file) => file.digest === digest)) return false;
  checkBeingSat(script);
  if (attached.length >= mostFilesPerAnswer)
    throw conflict(`A question can have at most ${mostFilesPerAnswer} files. Remove one first.`);
  return true;
}

function checkBeingSat(script: Script): void {
  if (!isBeingSat(script))
    throw conflict(
      'This assessment has finished, so its files cannot change. Tell your teacher if one is missing.',
    );
}

/** A mark given before the script was reopened was for other work. */
async function clearHandMark(script: Script, position: number): Promise<void> {
  await db()
    .updateTable('answers')
    .set((row) => ({ handMark: null, markVersion: row('markVersion', '+', 1) }))
    .where('responseId', '=', script.id)
    .where('position', '=', position)
    .where('handMark', 'is not', null)
    .execute();
}

/** A teacher's comment on a removed image stays, as a comment on the answer. */
async function unpinComments(script: Script, position: number, fileId: number): Promise<void> {
  const answer = await db()
    .selectFrom('answers')
    .select('annotations')
    .where('responseId', '=', script.id)
    .where('position', '=', position)
    .$castTo<{ annotations: Annotation[] }>()
    .executeTakeFirstOrThrow();
  const annotations = answer.annotations.map((each) =>
    each.pin?.fileId === fileId ? { ...each, pin: undefined } : each,
  );
  await db()
    .updateTable('answers')
    .set({ annotations: JSON.stringify(annotations) })
    .where('responseId', '=', script.id)
    .where('position', '=', position)
    .execute();
}
