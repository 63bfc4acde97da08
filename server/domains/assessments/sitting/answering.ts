import { LRUCache } from 'lru-cache';
import { sql } from 'kysely';
import { questionRevision } from '#server/domains/curriculum/index.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import { compiledOnce } from '#server/platform/db/compiled-once.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import { nudgeSoon } from '#server/platform/realtime.ts';
import type { OpenScript, sitApi } from '#shared/assessments/sit-api.ts';
import type { OutputOf, ParsedInputOf } from '#shared/kit/endpoint.ts';
import { conflict, invalid, orNotFound } from '#shared/kit/errors.ts';
import { questionType } from '#shared/questions/registry.ts';
import { asAsked, variantsOf } from '../questions.ts';
import { answersIn, grace, isBeingSat, lockedScript, type Script, sittingWithId } from '../records.ts';
import { rooms } from '../sittings/rooms.ts';
import { reportIn } from './clock.ts';
import { handInIfOverdue } from './handing-in.ts';

type Save = ParsedInputOf<typeof sitApi.save>;
type Saved = OutputOf<typeof sitApi.save>;
type Change = Omit<Save, 'answer'> & { answer: string | null };

/** A sitting's question types never change, even when a key is corrected. */
const typesBySitting = new LRUCache<number, string[]>({ max: 1000 });

export async function openScript(script: Script): Promise<OpenScript> {
  if (!isBeingSat(script)) throw conflict('This assessment has been handed in.');
  const { title, content, security } = await sittingWithId(script.sittingId);
  return {
    ...script,
    title,
    security,
    instructions: content.instructions,
    questions: (await variantsOf(content, script.seed)).map(({ variant, worth, item }) => ({
      ...asAsked(variant),
      worth,
      allowsFiles: item.allowsFiles,
    })),
    saved: await answersIn([script.id]),
    clock: await reportIn(script),
  };
}

/** A change is the latest if its tab had seen the latest version, or made that version itself. */
const isLatest = ({ version, writer, sequence }: Change): ReturnType<typeof sql<boolean>> =>
  sql`(case when writer = ${writer} then sequence < ${sequence} else version = ${version} end)`;

// One statement, whose share lock makes a hand-in wait for it, or it for the hand-in.
const storeAnswer = compiledOnce((change: Change & { moment: Date; cutOff: Date }) =>
  db()
    .updateTable('answers')
    .set({
      answer: change.answer,
      writer: change.writer,
      sequence: change.sequence,
      savedAt: change.moment,
      handMark: null,
      version: sql`version + 1`,
    })
    .where('responseId', '=', change.id)
    .where('position', '=', change.position)
    .where(isLatest(change))
    .where(
      sql<boolean>`exists (select from responses where id = ${change.id} and handed_in_at is null
      and (paused_at is not null or deadline >= ${change.cutOff}) for share)`,
    )
    .returning('version'),
);

export async function saveAnswer(script: Script, save: Save): Promise<Saved> {
  const change = { ...save, answer: await checkedAnswer(script, save) };
  const [stored] = (await storeAnswer({ ...change, moment: now(), cutOff: fromNow(-grace) })).rows;
  nudgeSoon(rooms.watchers(script.sittingId));
  return stored ? { version: stored.version, isLate: false } : turnAside(change);
}

export async function flagQuestion(script: Script, position: number, isFlagged: boolean): Promise<void> {
  orNotFound(
    await db()
      .updateTable('answers')
      .set({ isFlagged })
      .where('responseId', '=', script.id)
      .where('position', '=', position)
      .returning('position')
      .executeTakeFirst(),
  );
}

/** The change was a repeat, is stale, or came too late. */
async function turnAside(change: Change): Promise<Saved> {
  await handInIfOverdue(change.id);
  return transaction(async () => {
    const script = await lockedScript(change.id);
    const current = orNotFound((await answersIn([script.id]))[change.position]);
    if (current.writer === change.writer && current.sequence >= change.sequence)
      return { version: current.version, isLate: current.lateAt !== null };
    if (script.handIn && (script.handIn !== 'automatic' || script.releasedAt))
      throw conflict('This assessment has been handed in, so that change was not saved.');
    if (current.writer !== change.writer && current.version !== change.version)
      throw conflict('This answer was changed in another tab or on another device.');
    // It was reopened or given time between the two statements. Failing makes the browser send it again.
    if (!script.handIn) throw new Error('A save crossed with a change to its deadline.');
    await db()
      .updateTable('answers')
      .set({ lateAnswer: change.answer, lateAt: now(), writer: change.writer, sequence: change.sequence })
      .where('responseId', '=', script.id)
      .where('position', '=', change.position)
      .execute();
    return { version: current.version, isLate: true };
  });
}

/** It is not marked here, so that nothing in the reply, or its timing, tells right from wrong. */
async function checkedAnswer({ sittingId }: Script, { position, answer }: Save): Promise<string | null> {
  const types = typesBySitting.get(sittingId) ?? (await readTypes(sittingId));
  const { response } = questionType(orNotFound(types[position]));
  if (answer === null) return null;
  const { data, success } = response.safeParse(answer);
  if (!success) throw invalid({ answer: 'That is not an answer to this kind of question.' });
  return JSON.stringify(data);
}

async function readTypes(sittingId: number): Promise<string[]> {
  const { items } = (await sittingWithId(sittingId)).content;
  const types = await Promise.all(
    items.map(async ({ revisionId }) => (await questionRevision(revisionId)).type),
  );
  typesBySitting.set(sittingId, types);
  return types;
}
