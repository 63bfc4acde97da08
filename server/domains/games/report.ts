import { rosterOf } from '#server/domains/classrooms/index.ts';
import { typeset } from '#server/domains/curriculum/index.ts';
import { teamScores } from '#shared/games/rules.ts';
import type { GameReport } from '#templates/games/report-page.tsx';
import { askedAt, type Game } from './records.ts';
import { answersAt, presentAt, spreadOf } from './spread.ts';
import { standingsIn } from './standings.ts';
import { teamOf } from './views.ts';

export async function reportOn(game: Game): Promise<GameReport> {
  const standings = await standingsIn(game);
  const { counted, players } = standings;
  const questions: GameReport['questions'] = [];
  for (const position of counted) {
    const [variant, answers] = [await askedAt(game.id, position), answersAt(position, standings)];
    questions.push({
      position,
      number: questions.length + 1,
      stemHtml: typeset.block(variant.stem),
      spread: spreadOf(variant, position, standings),
      right: answers.filter(({ isCorrect }) => isCorrect).length,
      present: presentAt(position, standings),
    });
  }
  return {
    title: game.title,
    playedAt: game.createdAt,
    questions,
    teams: teamScores(players, counted),
    players: players.map((player) => ({ ...player, team: teamOf(player) })),
    absent: (await rosterOf(game.classroomId))
      .filter(({ id }) => !players.some(({ memberId }) => memberId === id))
      .map(({ name }) => name),
  };
}
