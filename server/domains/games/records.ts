import type { Selectable } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { questionRevision, variantFor } from '#server/domains/curriculum/index.ts';
import { compiledOnce } from '#server/platform/db/compiled-once.ts';
import { db } from '#server/platform/db/index.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import type { QuestionVariant } from '#shared/questions/variant.ts';

export type Game = Selectable<Tables['games']>;
export type Player = Selectable<Tables['gamePlayers']>;

export const rooms = {
  everyone: (gameId: number): string => `game:${gameId}`,
  hosts: (gameId: number): string => `game-hosts:${gameId}`,
  player: (playerId: number): string => `game-player:${playerId}`,
};

const readGame = compiledOnce(({ id }: { id: number }) =>
  db().selectFrom('games').selectAll().where('id', '=', id),
);

const readPlayer = compiledOnce(({ gameId, memberId }: { gameId: number; memberId: number }) =>
  db().selectFrom('gamePlayers').selectAll().where('gameId', '=', gameId).where('memberId', '=', memberId),
);

const readQuestion = compiledOnce(({ gameId, position }: { gameId: number; position: number }) =>
  db().selectFrom('gameQuestions').selectAll().where('gameId', '=', gameId).where('position', '=', position),
);

export async function gameWithId(id: number): Promise<Game> {
  return orNotFound((await readGame({ id })).rows[0]);
}

/** Answers share the lock, so that they wait only for a change to the game and not for each other. */
export async function lockedGame(id: number, lock: 'forUpdate' | 'forShare' = 'forUpdate'): Promise<Game> {
  return orNotFound(
    await db().selectFrom('games').selectAll().where('id', '=', id)[lock]().executeTakeFirst(),
  );
}

export async function playerIn(gameId: number, memberId: number): Promise<Player | undefined> {
  return (await readPlayer({ gameId, memberId })).rows[0];
}

export async function askedAt(gameId: number, position: number): Promise<QuestionVariant> {
  const { revisionId, seed } = orNotFound((await readQuestion({ gameId, position })).rows[0]);
  return variantFor(await questionRevision(revisionId), seed);
}
