import type { Selectable } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { now } from '#server/platform/clock.ts';
import { compiledOnce } from '#server/platform/db/compiled-once.ts';
import { db, isAnyOf } from '#server/platform/db/index.ts';
import type { Annotation, PaperContent, Security } from '#shared/assessments/schemas.ts';
import { second } from '#shared/kit/dates.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { bySurname, toldApart } from '#shared/members/names.ts';

export type Sitting = Omit<Selectable<Tables['sittings']>, 'content' | 'security'> & {
  content: PaperContent;
  security: Security;
};

/** One student's response to a paper. */
export type Script = Selectable<Tables['responses']>;

export type NamedScript = Script & { name: string };

export type Answer = Omit<Selectable<Tables['answers']>, 'annotations'> & { annotations: Annotation[] };

/** What was on its way when the time ran out still counts. */
export const grace = 5 * second;

export function asSitting(row: Selectable<Tables['sittings']>): Sitting {
  return row as unknown as Sitting;
}

const findSitting = compiledOnce(({ id }: { id: number }) =>
  db().selectFrom('sittings').selectAll().where('id', '=', id),
);

export async function sittingWithId(id: number): Promise<Sitting> {
  return asSitting(orNotFound((await findSitting({ id })).rows[0]));
}

export async function scriptWithId(id: number): Promise<Script> {
  return orNotFound(await db().selectFrom('responses').selectAll().where('id', '=', id).executeTakeFirst());
}

/** Inside a transaction, it holds off a hand-in, a save or another marker until that ends. */
export async function lockedScript(id: number): Promise<Script> {
  return orNotFound(
    await db().selectFrom('responses').selectAll().where('id', '=', id).forUpdate().executeTakeFirst(),
  );
}

export function isBeingSat({
  handedInAt,
  pausedAt,
  deadline,
}: Pick<Script, 'handedInAt' | 'pausedAt' | 'deadline'>): boolean {
  return handedInAt === null && (pausedAt !== null || now().getTime() <= deadline.getTime() + grace);
}

export function secondsLeftIn({ deadline, pausedAt }: Script): number {
  return Math.max(0, deadline.getTime() - (pausedAt ?? now()).getTime()) / second;
}

/** Take this before any of its scripts. */
export async function lockedSitting(id: number): Promise<Sitting> {
  return asSitting(
    orNotFound(
      await db().selectFrom('sittings').selectAll().where('id', '=', id).forNoKeyUpdate().executeTakeFirst(),
    ),
  );
}

export async function lockScriptsOf(sittingId: number): Promise<void> {
  await db()
    .selectFrom('responses')
    .select('id')
    .where('sittingId', '=', sittingId)
    .orderBy('id')
    .forUpdate()
    .execute();
}

/** By surname. */
export async function scriptsIn(sittingId: number): Promise<NamedScript[]> {
  const scripts = await db()
    .selectFrom('responses')
    .selectAll()
    .where('sittingId', '=', sittingId)
    .orderBy('id')
    .execute();
  return toldApart(
    scripts.map((script) => ({ ...script, studentId: script.schoolStudentId })).sort(bySurname),
  );
}

const findAnswers = compiledOnce(({ responseIds }: { responseIds: number[] }) =>
  db()
    .selectFrom('answers')
    .selectAll()
    .where(isAnyOf('responseId', responseIds))
    .orderBy('position')
    .orderBy('responseId'),
);

/** In the order of their questions, so that one script's are indexed by position. */
export async function answersIn(responseIds: number[]): Promise<Answer[]> {
  return (await findAnswers({ responseIds })).rows as unknown as Answer[];
}

export function markOf({ handMark, automaticMark }: Answer): number | null {
  return handMark ?? automaticMark;
}

/** What a sitting's notifications are filed under. */
export function topicOf({ id }: { id: number }): string {
  return `sitting:${id}`;
}
