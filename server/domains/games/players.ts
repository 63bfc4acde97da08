import { sql } from 'kysely';
import { db, transaction } from '#server/platform/db/index.ts';
import type { MemberQuery } from '#server/platform/db/read-together.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import { dismiss, nudgeSoon } from '#server/platform/realtime.ts';
import { smallestTeam } from '#shared/games/rules.ts';
import type { OpenGame } from '#shared/games/schemas.ts';
import { minute } from '#shared/kit/dates.ts';
import { conflict, invalid, orNotFound } from '#shared/kit/errors.ts';
import { normaliseCode } from '#shared/kit/short-code.ts';
import { closeIfAllAnswered } from './answering.ts';
import { changeGame } from './flow.ts';
import { type Game, lockedGame, type Player, playerIn, rooms } from './records.ts';

const wrongPins = new RateLimit({
  name: 'game-pin',
  allowed: 10,
  per: minute,
  message: 'That is a lot of wrong PINs. Wait a minute, then try again.',
});

export const openGamesQuery: MemberQuery<OpenGame & { pin: string }> = (memberId) =>
  db()
    .selectFrom('classroomStudents as place')
    .innerJoin('games', 'games.classroomId', 'place.classroomId')
    .innerJoin('classrooms', 'classrooms.id', 'games.classroomId')
    .select(['games.id', 'title', 'pin', 'games.classroomId', 'name as classroomName'])
    .where('memberId', '=', memberId)
    .where(sql<boolean>`phase <> 'finished' and removed_at is null`);

export function gameWithPin(memberId: number, typed: string): Promise<{ id: number }> {
  return wrongPins.guardingGuesses(memberId, async () => {
    const game = (await openGamesQuery(memberId).execute()).find(({ pin }) => pin === normaliseCode(typed));
    if (!game) throw invalid({ pin: 'None of your classes has a game with that PIN.' });
    return game;
  });
}

export async function joinGame(gameId: number, memberId: number): Promise<Player> {
  const player = await transaction(async () => {
    const game = await lockedGame(gameId);
    return (await playerIn(gameId, memberId)) ?? addPlayer(game, memberId);
  });
  nudgeSoon(rooms.hosts(gameId));
  return player;
}

export async function setRemoved(gameId: number, playerId: number, isRemoved: boolean): Promise<void> {
  const { position } = await changeGame(gameId, async () => {
    orNotFound(
      await db()
        .updateTable('gamePlayers')
        .set({ isRemoved })
        .where('id', '=', playerId)
        .where('gameId', '=', gameId)
        .returning('id')
        .executeTakeFirst(),
    );
    return {};
  });
  if (!isRemoved) return;
  dismiss(rooms.player(playerId));
  await closeIfAllAnswered(gameId, position);
}

async function addPlayer(
  { id: gameId, phase, position, teamCount }: Game,
  memberId: number,
): Promise<Player> {
  if (phase === 'finished') throw conflict('This game is over.');
  const others = await db()
    .selectFrom('gamePlayers')
    .select('team')
    .where('gameId', '=', gameId)
    .where('isRemoved', '=', false)
    .execute();
  const team = smallestTeam(
    teamCount,
    others.map((other) => other.team),
  );
  const firstPosition = phase === 'answers' || phase === 'leaderboard' ? position + 1 : position;
  return db()
    .insertInto('gamePlayers')
    .values({ gameId, memberId, team, firstPosition })
    .returningAll()
    .executeTakeFirstOrThrow();
}
