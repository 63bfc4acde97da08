import { sql } from 'kysely';
import { feedbackOn } from '#server/domains/learning/index.ts';
import { db } from '#server/platform/db/index.ts';
import { teamNames } from '#shared/games/rules.ts';
import type { HostView, PlayerView } from '#shared/games/schemas.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { resultUrl } from '#shared/learning/urls.ts';
import { questionType } from '#shared/questions/registry.ts';
import { answerOf } from './answering.ts';
import { settled } from './flow.ts';
import { askedAt, type Game, type Player } from './records.ts';
import { stageOf, standingsAt } from './stage.ts';
import { playersOf, type Standing, type Standings, standingsIn } from './standings.ts';

export async function hostViewOf(found: Game): Promise<HostView> {
  const game = await settled(found);
  const { rows } = await sql<{ count: number }>`
    select count(*) from game_players join game_answers on player_id = id
    where game_id = ${game.id} and position = ${game.position} and not is_removed`.execute(db());
  return {
    pin: game.pin,
    answeredCount: rows[0]?.count ?? 0,
    players: (await playersOf(game)).map((player) => ({ ...player, team: teamOf(player) })),
    stage: await stageOf(game),
  };
}

export async function playerViewOf(found: Game, player: Player): Promise<PlayerView> {
  const game = await settled(found);
  const among = ({ players }: Standings): Standing | undefined => players.find(({ id }) => id === player.id);
  const standings = await standingsAt(game);
  // Joining does not change the version, so a newcomer may not be in what is remembered.
  const { name, score, place, answers } = orNotFound(among(standings) ?? among(await standingsIn(game)));
  return {
    name,
    team: teamOf(player),
    score,
    place,
    rightCount: answers.filter(({ isCorrect }) => isCorrect).length,
    askedCount: standings.counted.filter((position) => position >= player.firstPosition).length,
    answer: await ownAnswer(game, player),
    resultUrl: player.runId ? resultUrl({ id: player.runId }) : null,
    stage: await stageOf(game),
  };
}

export function teamOf({ team }: Player): string | null {
  return teamNames[team ?? -1] ?? null;
}

async function ownAnswer({ id, phase, position }: Game, player: Player): Promise<PlayerView['answer']> {
  const answer = await answerOf(player, position);
  if (!answer) return null;
  const { response, ...marks } = answer;
  if (phase !== 'answers') return { position, response, marking: null };
  const variant = await askedAt(id, position);
  const { feedbackHtml } = feedbackOn(questionType(variant.type).mark(response, variant));
  return { position, response, marking: { ...marks, feedbackHtml } };
}
