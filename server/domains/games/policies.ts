import { outsideSitting } from '#server/domains/access/index.ts';
import {
  checkEditable,
  isStudentOf,
  type TaughtClassroom,
  taughtClassroom,
} from '#server/domains/classrooms/index.ts';
import { narrow, signedIn } from '#server/platform/http/policy.ts';
import { pathId } from '#server/platform/http/visit.ts';
import { forbidden, notFound, orNotFound } from '#shared/kit/errors.ts';
import { type Game, gameWithId, type Player, playerIn } from './records.ts';

export const viewsGame = narrow(signedIn, ({ member }, visit) => taughtGame(member.id, pathId(visit)));

export const hostsGame = narrow(viewsGame, ({ classroom }) => ({ classroom: checkEditable(classroom) }));

export const mayJoinGame = narrow(outsideSitting, ({ member }, visit) =>
  attendedGame(member.id, pathId(visit)),
);

export const playsGame = narrow(mayJoinGame, ({ player }) => ({ player: orNotFound(player) }));

export async function taughtGame(
  teacherId: number,
  id: number,
): Promise<{ game: Game; classroom: TaughtClassroom }> {
  const game = await gameWithId(id);
  return { game, classroom: await taughtClassroom(teacherId, game.classroomId) };
}

export async function attendedGame(memberId: number, id: number): Promise<{ game: Game; player?: Player }> {
  const game = await gameWithId(id);
  if (!(await isStudentOf(game.classroomId, memberId))) throw notFound();
  const player = await playerIn(id, memberId);
  if (player?.isRemoved) throw forbidden('Your teacher has taken you out of this game.');
  return { game, player };
}
