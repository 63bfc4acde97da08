import type { Domain } from '#server/platform/domain.ts';
import { refreshBanner } from './banner.ts';
import { erasure } from './erasure.ts';
import { memberData } from './member-data.ts';
import { pages } from './pages.ts';
import { routes } from './routes.ts';
import { forgetMessagesJob } from './support.ts';

export const staff: Domain = {
  name: 'staff',
  routes,
  pages,
  jobs: [forgetMessagesJob],
  memberData,
  erasure,
  refresh: refreshBanner,
};

export { bannerFor } from './banner.ts';
export { findMembers, memberCards } from './members.ts';
export { keepMessage } from './support.ts';
