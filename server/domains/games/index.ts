import type { Domain } from '#server/platform/domain.ts';
import { channels } from './channels.ts';
import { finishGamesJob } from './finishing.ts';
import { pages } from './pages.ts';
import { routes } from './routes.ts';

export const games: Domain = {
  name: 'games',
  routes,
  pages,
  channels,
  jobs: [finishGamesJob],
  memberData: [
    { table: 'gamePlayers', column: 'memberId', merge: 'move-unless-present', export: true, erase: 'delete' },
  ],
};

export { answerInGame } from './answering.ts';
export { controlGame } from './hosting.ts';
export { joinGame, openGamesQuery } from './players.ts';
export { askedAt, gameWithId } from './records.ts';
export { startGame } from './starting.ts';
