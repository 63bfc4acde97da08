import type { Domain } from '#server/platform/domain.ts';
import { page } from '#server/platform/http/page.ts';
import { anyone, signedIn } from '#server/platform/http/policy.ts';
import { route } from '#server/platform/http/route.ts';
import { queryText } from '#server/platform/http/visit.ts';
import { notificationsApi as api } from '#shared/notifications/api.ts';
import { notificationsUrl } from '#shared/notifications/urls.ts';
import { notificationsPage, unsubscribePage } from '#templates/notifications/pages.tsx';
import { digestJob, digestSettingsOf, unsubscribe } from './digest.ts';
import { forgetOldNotificationsJob, markRead, notificationsOf } from './notifications.ts';

export const notifications: Domain = {
  name: 'notifications',
  routes: [
    route(api.list, signedIn, ({ member }) => notificationsOf(member.id)),
    route(api.markRead, signedIn, ({ member }, { upTo }) => markRead(member.id, new Date(upTo))),
    route(api.unsubscribe, anyone, (_, { token }) => unsubscribe(token)),
  ],
  pages: [
    page(notificationsUrl, signedIn, async ({ member }) =>
      notificationsPage({
        notifications: await notificationsOf(member.id),
        ...(await digestSettingsOf(member.id)),
      }),
    ),
    page('/unsubscribe', anyone, (_, visit) =>
      unsubscribePage(queryText(visit, 'token') ?? '', queryText(visit, 'kind') === 'progressMail'),
    ),
  ],
  jobs: [digestJob, forgetOldNotificationsJob],
  memberData: [
    {
      table: 'notifications',
      column: 'memberId',
      merge: 'move-unless-present',
      export: true,
      erase: 'delete',
    },
  ],
};

export { digestJob, unsubscribeUrlFor } from './digest.ts';
export { type News, notify, withdrawNews } from './notifications.ts';
