import type { Domain } from '#server/platform/domain.ts';
import { erasure } from './links.ts';
import { memberData } from './member-data.ts';
import { pages } from './pages.ts';
import { forgetExpiredJob } from './requests.ts';
import { routes } from './routes.ts';
import { weeklyEmailJob } from './weekly-email.ts';
import { merging } from './merging.ts';

export const parents: Domain = {
  name: 'parents',
  routes,
  pages,
  jobs: [weeklyEmailJob, forgetExpiredJob],
  memberData,
  erasure,
  merging,
};

export { linkByCode, makeCode } from './codes.ts';
export { parentHome } from './pages.ts';
export { weeklyEmailJob } from './weekly-email.ts';
