import { editsClassroom, viewsClassroom } from '#server/domains/classrooms/index.ts';
import { anyone, signedIn } from '#server/platform/http/policy.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import { gamesApi as api } from '#shared/games/api.ts';
import { answerInGame } from './answering.ts';
import { controlGame } from './hosting.ts';
import { gameWithPin, joinGame, openGamesQuery, setRemoved } from './players.ts';
import { hostsGame, mayJoinGame, playsGame } from './policies.ts';
import { gameWithId } from './records.ts';
import { gamesOf, playableSkills, startGame } from './starting.ts';
import { answerDemo } from './study-game.ts';
import { hostViewOf, playerViewOf } from './views.ts';

export const routes: Route[] = [
  route(api.ofClass, viewsClassroom, ({ classroom }) => gamesOf(classroom.id)),
  route(api.skills, editsClassroom, ({ classroom }) => playableSkills(classroom)),
  route(api.start, editsClassroom, ({ classroom }, wanted) => startGame(classroom, wanted)),
  route(api.hostView, hostsGame, ({ game }) => hostViewOf(game)),
  route(api.control, hostsGame, async (_, order) => hostViewOf(await controlGame(order))),
  route(api.setRemoved, hostsGame, async (_, { id, playerId, isRemoved }) => {
    await setRemoved(id, playerId, isRemoved);
    return hostViewOf(await gameWithId(id));
  }),

  route(api.open, signedIn, ({ member }) => openGamesQuery(member.id).execute()),
  route(api.findByPin, signedIn, ({ member }, { pin }) => gameWithPin(member.id, pin)),
  route(api.join, mayJoinGame, async ({ member, game }) => {
    await joinGame(game.id, member.id);
  }),
  route(api.playerView, playsGame, ({ game, player }) => playerViewOf(game, player)),
  route(api.answer, playsGame, ({ player }, { position, response }) =>
    answerInGame(player, position, response),
  ),

  route(api.answerDemo, anyone, (_, { ticket, response }) => answerDemo(ticket, response)),
];
