// How a game moves from phase to phase. Timers only prompt: the deadlines are in the database, and any read applies them.
import { fromNow, now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import { log } from '#server/platform/log.ts';
import { announce } from '#server/platform/realtime.ts';
import { countdownSeconds } from '#shared/games/rules.ts';
import { stage } from '#shared/games/schemas.ts';
import { second } from '#shared/kit/dates.ts';
import { type Game, gameWithId, lockedGame, rooms } from './records.ts';
import { stageOf } from './stage.ts';

export type Change = Partial<Pick<Game, 'phase' | 'position' | 'endsAt' | 'pausedAt'>>;

/** A running server is never this late for a deadline. */
const outageAfter = 3 * second;
const timeAfterOutage = 15 * second;

const timers = new Map<number, NodeJS.Timeout>();

/** `decide` sees the game locked, and returns nothing to leave it as it is. */
export async function changeGame(
  id: number,
  decide: (game: Game) => Change | undefined | Promise<Change | undefined>,
): Promise<Game> {
  const { game, isChanged } = await transaction(async () => {
    const before = await lockedGame(id);
    const change = before.phase === 'finished' ? undefined : await decide(before);
    return { game: change ? await store(before, change) : before, isChanged: change !== undefined };
  });
  if (isChanged) announce(rooms.everyone(id), stage, await stageOf(game));
  watch(game);
  return game;
}

/** The game as it stands once any deadline that has passed is applied. */
export async function settled(game: Game): Promise<Game> {
  if (isOverdue(game))
    return changeGame(game.id, (locked) => (isOverdue(locked) ? atDeadline(locked) : undefined));
  if (!timers.has(game.id)) watch(game);
  return game;
}

export const closed: Change = { phase: 'answers', endsAt: null, pausedAt: null };
export const finished: Change = { phase: 'finished', endsAt: null, pausedAt: null };

export function countdownTo(position: number, { length }: Game): Change {
  return position < length
    ? { phase: 'countdown', position, endsAt: fromNow(countdownSeconds * second), pausedAt: null }
    : finished;
}

export function opened({ seconds }: Game): Change {
  return { phase: 'question', endsAt: seconds ? fromNow(seconds * second) : null, pausedAt: null };
}

export function isOverdue({ endsAt, pausedAt }: Game): boolean {
  return endsAt !== null && pausedAt === null && endsAt <= now();
}

/** A question that ran out while no server was there to take answers waits for the host, with some time back. */
function atDeadline(game: Game): Change {
  if (game.phase === 'countdown') return opened(game);
  if (game.endsAt && game.endsAt > fromNow(-outageAfter)) return closed;
  return { pausedAt: now(), endsAt: fromNow(Math.min(timeAfterOutage, (game.seconds ?? 0) * second)) };
}

async function store({ id, position, version }: Game, change: Change): Promise<Game> {
  if (change.phase === 'answers') {
    await db()
      .updateTable('gameQuestions')
      .set({ isCounted: true })
      .where('gameId', '=', id)
      .where('position', '=', position)
      .execute();
  }
  return db()
    .updateTable('games')
    .set({ ...change, version: version + 1 })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

function watch({ id, endsAt, pausedAt }: Game): void {
  clearTimeout(timers.get(id));
  timers.delete(id);
  if (!endsAt || pausedAt) return;
  const prompt = (): void => {
    timers.delete(id);
    gameWithId(id)
      .then(settled)
      .catch((error: unknown) => log.warn({ error }, 'A game did not move on by itself'));
  };
  timers.set(id, setTimeout(prompt, endsAt.getTime() - now().getTime()).unref());
}
