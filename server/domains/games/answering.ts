import { sql } from 'kysely';
import { askedOnce, judge } from '#server/domains/learning/index.ts';
import { now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import { nudgeSoon } from '#server/platform/realtime.ts';
import { pointsFor } from '#shared/games/rules.ts';
import { second } from '#shared/kit/dates.ts';
import { conflict } from '#shared/kit/errors.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import { changeGame, closed, isOverdue } from './flow.ts';
import { askedAt, type Game, lockedGame, type Player, rooms } from './records.ts';

export async function answerInGame(
  player: Player,
  position: number,
  response: Fields,
): Promise<{ advice: string | null }> {
  const advice = await transaction(async () => {
    const game = await lockedGame(player.gameId, 'forShare');
    if (await answerOf(player, position)) return null;
    checkOpen(game, position);
    const result = judge(askedOnce(await askedAt(game.id, position)), response);
    if ('advice' in result) return result.advice;
    const isCorrect = result.isCorrect === true;
    await db()
      .insertInto('gameAnswers')
      .values({
        playerId: player.id,
        position,
        response: JSON.stringify(result.response),
        isCorrect,
        misconception: result.misconception,
        points: pointsFor(isCorrect, shareLeftIn(game)),
      })
      .onConflict((existing) => existing.doNothing())
      .execute();
    return null;
  });
  nudgeSoon(rooms.hosts(player.gameId));
  await closeIfAllAnswered(player.gameId, position);
  return { advice };
}

export function answerOf(
  { id }: Player,
  position: number,
): Promise<{ response: Fields; isCorrect: boolean; points: number } | undefined> {
  return db()
    .selectFrom('gameAnswers')
    .select(['response', 'isCorrect', 'points'])
    .where('playerId', '=', id)
    .where('position', '=', position)
    .executeTakeFirst();
}

/** Call it after the transaction, or the last two answers could each miss the other. */
export async function closeIfAllAnswered(gameId: number, position: number): Promise<void> {
  const { rows } = await sql<{ isComplete: boolean | null }>`
    select bool_and(player_id is not null) as is_complete from game_players
    left join game_answers on player_id = id and position = ${position}
    where game_id = ${gameId} and not is_removed`.execute(db());
  if (!rows[0]?.isComplete) return;
  await changeGame(gameId, (game) =>
    game.phase === 'question' && game.position === position && !game.pausedAt ? closed : undefined,
  );
}

function checkOpen(game: Game, position: number): void {
  if (game.phase !== 'question' || game.position !== position || isOverdue(game))
    throw conflict('That question is closed.');
  if (game.pausedAt) throw conflict('The game is paused. Send it again when it carries on.');
}

function shareLeftIn({ hasSpeedBonus, endsAt, seconds }: Game): number | null {
  return hasSpeedBonus && endsAt && seconds
    ? (endsAt.getTime() - now().getTime()) / (seconds * second)
    : null;
}
