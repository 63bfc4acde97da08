import type { TaughtClassroom } from '#server/domains/classrooms/index.ts';
import {
  answerInGame,
  askedAt,
  controlGame,
  gameWithId,
  joinGame,
  startGame,
} from '#server/domains/games/index.ts';
import type { StandardOutline } from '#shared/curriculum/outline.ts';
import { seededRandom } from '#shared/kit/random.ts';
import { daysAgo } from './days-ago.ts';
import { responsesTo } from './study.ts';

const length = 4;

/** A game that part of the class played, so that there is a report to read. */
export function seedGame(
  classroom: TaughtClassroom,
  { skills }: StandardOutline,
  studentIds: number[],
): Promise<void> {
  return daysAgo(3, async () => {
    const { id } = await startGame(classroom, {
      id: classroom.id,
      skills: skills.slice(0, 2).map((skill) => skill.id),
      length,
      grades: 1,
      seconds: 0,
      teams: 2,
      hasSpeedBonus: false,
    });
    const players = [];
    for (const studentId of studentIds) players.push(await joinGame(id, studentId));

    const random = seededRandom(id);
    for (let game = await gameWithId(id); game.phase !== 'finished'; game = await gameWithId(id)) {
      for (const player of game.phase === 'question' ? players : []) {
        const [response] = responsesTo(await askedAt(id, game.position), random() < 0.7, random());
        if (response) await answerInGame(player, game.position, response);
      }
      await controlGame({ id, action: 'next', position: game.position, phase: game.phase });
    }
  });
}
