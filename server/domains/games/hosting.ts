import { now } from '#server/platform/clock.ts';
import type { gamesApi } from '#shared/games/api.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { recordGame } from './finishing.ts';
import { type Change, changeGame, closed, countdownTo, finished, opened } from './flow.ts';
import type { Game } from './records.ts';

type Order = ParsedInputOf<typeof gamesApi.control>;

export async function controlGame(order: Order): Promise<Game> {
  const game = await changeGame(order.id, (current) => changeFor(order, current));
  if (game.phase === 'finished') await recordGame(game.id);
  return game;
}

/** An order names where the host saw the game, so that a double click or a second host cannot move it on twice. */
function changeFor({ action, position, phase }: Order, game: Game): Change | undefined {
  const isAsking = game.phase === 'countdown' || game.phase === 'question';
  switch (action) {
    case 'next':
      return position === game.position && phase === game.phase ? following(game) : undefined;
    case 'skip':
      return position === game.position && isAsking ? countdownTo(position + 1, game) : undefined;
    case 'pause':
      return isAsking && !game.pausedAt ? { pausedAt: now() } : undefined;
    case 'resume':
      return resumed(game);
    default:
      return finished;
  }
}

function following(game: Game): Change {
  const { phase, position, length } = game;
  if (phase === 'lobby') return countdownTo(0, game);
  if (phase === 'countdown') return opened(game);
  if (phase === 'question') return closed;
  return phase === 'answers' && position + 1 < length
    ? { phase: 'leaderboard' }
    : countdownTo(position + 1, game);
}

function resumed({ pausedAt, endsAt }: Game): Change | undefined {
  if (!pausedAt) return undefined;
  return {
    pausedAt: null,
    endsAt: endsAt && new Date(endsAt.getTime() + now().getTime() - pausedAt.getTime()),
  };
}
