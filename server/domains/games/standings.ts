import { rosterOf } from '#server/domains/classrooms/index.ts';
import { db } from '#server/platform/db/index.ts';
import { type Contestant, ranked, scoreOf } from '#shared/games/rules.ts';
import { groupBy } from '#shared/kit/lists.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import type { Game, Player } from './records.ts';

export interface GameAnswer {
  position: number;
  response: Fields;
  isCorrect: boolean;
  misconception: string | null;
  points: number;
}

export type NamedPlayer = Player & { name: string };
export type Standing = NamedPlayer & Contestant & { answers: GameAnswer[]; score: number; place: number };

export interface Standings {
  /** The positions of the questions that count so far. */
  counted: number[];
  /** Those who are still in the game, highest score first. */
  players: Standing[];
}

export async function standingsIn(game: Game): Promise<Standings> {
  const counted = (await countedQuestions(game.id)).map(({ position }) => position);
  const answersOf = groupBy(await answersIn(game.id), 'playerId');
  const players = (await playersOf(game))
    .filter(({ isRemoved }) => !isRemoved)
    .map((player) => {
      const answers = answersOf(player.id).filter(({ position }) => counted.includes(position));
      const points = Object.fromEntries(answers.map((answer) => [answer.position, answer.points]));
      return { ...player, answers, points, score: scoreOf({ points }, counted) };
    });
  return { counted, players: ranked(players) };
}

/** By the class's names for them. Someone who has left the class is left out. */
export async function playersOf({ id, classroomId }: Game): Promise<NamedPlayer[]> {
  const rows = await db().selectFrom('gamePlayers').selectAll().where('gameId', '=', id).execute();
  const playedBy = groupBy(rows, 'memberId');
  return (await rosterOf(classroomId)).flatMap((student) =>
    playedBy(student.id).map((player) => ({ ...player, name: student.name })),
  );
}

export function countedQuestions(
  gameId: number,
): Promise<{ position: number; revisionId: number; seed: number; subSkillId: number }[]> {
  return db()
    .selectFrom('gameQuestions')
    .select(['position', 'revisionId', 'seed', 'subSkillId'])
    .where('gameId', '=', gameId)
    .where('isCounted', '=', true)
    .orderBy('position')
    .execute();
}

export function answersIn(gameId: number): Promise<(GameAnswer & { playerId: number })[]> {
  return db()
    .selectFrom('gamePlayers')
    .innerJoin('gameAnswers', 'playerId', 'id')
    .selectAll('gameAnswers')
    .where('gameId', '=', gameId)
    .execute();
}
