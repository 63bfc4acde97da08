import type { Selectable } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import type { PaperContent, Security } from '#shared/assessments/schemas.ts';
import { second } from '#shared/kit/dates.ts';
import { orNotFound } from '#shared/kit/errors.ts';

export type Sitting = Omit<Selectable<Tables['sittings']>, 'content' | 'security'> & {
  content: PaperContent;
  security: Security;
};

/** One student's response to a paper. */
export type Script = Selectable<Tables['responses']>;

/** What was on its way when the time ran out still counts. */
export const grace = 5 * second;

export function asSitting(row: Selectable<Tables['sittings']>): Sitting {
  return row as unknown as Sitting;
}

export async function sittingWithId(id: number): Promise<Sitting> {
  return asSitting(
    orNotFound(await db().selectFrom('sittings').selectAll().where('id', '=', id).executeTakeFirst()),
  );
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
