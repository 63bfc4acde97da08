import type { Domain } from '#server/platform/domain.ts';
import { forgetChatsJob } from './chats.ts';
import { draftingPage, routes } from './routes.ts';

export const tutor: Domain = {
  name: 'tutor',
  routes,
  pages: [draftingPage],
  jobs: [forgetChatsJob],
  memberData: [{ table: 'tutorMessages', column: 'memberId', merge: 'move', export: true, erase: 'delete' }],
};
