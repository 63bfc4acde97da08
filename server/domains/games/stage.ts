import { LRUCache } from 'lru-cache';
import { askedOnce, finishedState, stateOf } from '#server/domains/learning/index.ts';
import { now } from '#server/platform/clock.ts';
import { teamScores } from '#shared/games/rules.ts';
import type { Stage } from '#shared/games/schemas.ts';
import { askedAt, type Game } from './records.ts';
import { spreadOf } from './spread.ts';
import { type Standings, standingsIn } from './standings.ts';

const leadersShown = 5;

// Every player asks at the same moment, and scores change only with the version.
const remembered = new LRUCache<string, Promise<Standings>>({ max: 500 });

export function standingsAt(game: Game): Promise<Standings> {
  const key = `${game.id}:${game.createdAt.getTime()}:${game.version}`;
  const standings = remembered.get(key) ?? standingsIn(game);
  remembered.set(key, standings);
  standings.catch(() => remembered.delete(key));
  return standings;
}

export async function stageOf(game: Game): Promise<Stage> {
  const { id, version, phase, position, length, seconds, endsAt, pausedAt } = game;
  return {
    id,
    version,
    phase,
    position,
    length,
    seconds,
    isPaused: pausedAt !== null,
    question: null,
    spread: [],
    leaders: [],
    teams: [],
    ...(await onShow(game)),
    millisecondsLeft: endsAt && Math.max(0, endsAt.getTime() - (pausedAt ?? now()).getTime()),
  };
}

async function onShow(game: Game): Promise<Partial<Stage>> {
  const { id, phase, position } = game;
  if (phase === 'lobby' || phase === 'countdown') return {};
  if (phase === 'question') return { question: stateOf(askedOnce(await askedAt(id, position))) };
  const standings = await standingsAt(game);
  if (phase === 'answers') {
    const variant = await askedAt(id, position);
    return { question: finishedState(variant), spread: spreadOf(variant, position, standings) };
  }
  // Nobody is shown to the class for coming last.
  const leaders = standings.players.filter(({ score }) => score > 0).slice(0, leadersShown);
  return { leaders, teams: teamScores(standings.players, standings.counted) };
}
