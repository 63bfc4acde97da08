import { sql } from 'kysely';
import { recordFinishedRun } from '#server/domains/learning/index.ts';
import { fromNow } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { Job } from '#server/platform/jobs.ts';
import { nudge } from '#server/platform/realtime.ts';
import { hour } from '#shared/kit/dates.ts';
import { groupBy } from '#shared/kit/lists.ts';
import { changeGame, finished } from './flow.ts';
import { rooms } from './records.ts';
import { answersIn, countedQuestions } from './standings.ts';

const abandonedAfter = 3 * hour;

export async function finishGame(id: number): Promise<void> {
  await changeGame(id, () => finished);
  await recordGame(id);
}

/** Puts each player's answers in their own learning record, and so in the class's insights. Safe to repeat. */
export async function recordGame(gameId: number): Promise<void> {
  const questions = await countedQuestions(gameId);
  const answersOf = groupBy(await answersIn(gameId), 'playerId');
  const players = await db().selectFrom('gamePlayers').selectAll().where('gameId', '=', gameId).execute();
  for (const { id, memberId, isRemoved } of players) {
    // A question left unanswered says more about the clock or the connection than about the student.
    const answered = questions.flatMap(({ position, ...question }) =>
      answersOf(id)
        .filter((answer) => answer.position === position && !isRemoved)
        .map(({ response, isCorrect, misconception }) => ({
          ...question,
          given: { response, isCorrect, misconception },
        })),
    );
    await transaction(async () => {
      const player = db().updateTable('gamePlayers').where('id', '=', id);
      const claim = await player.set({ isRecorded: true }).where('isRecorded', '=', false).executeTakeFirst();
      if (claim.numUpdatedRows === 0n || answered.length === 0) return;
      await player.set({ runId: await recordFinishedRun(memberId, 'live-game', answered) }).execute();
    });
  }
  nudge(rooms.everyone(gameId));
}

/** For a host who closed the laptop, and a server that stopped while recording. */
export const finishGamesJob: Job<object> = {
  name: 'finish-games',
  schedule: '*/10 * * * *',
  async run() {
    const { rows } = await sql<{ id: number }>`
      select id from games where phase <> 'finished' and created_at < ${fromNow(-abandonedAfter)}
      union
      select games.id from game_players join games on games.id = game_id
      where not is_recorded and phase = 'finished'`.execute(db());
    for (const { id } of rows) await finishGame(id);
  },
};
