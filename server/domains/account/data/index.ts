import type { Domain } from '#server/platform/domain.ts';
import { page } from '#server/platform/http/page.ts';
import { signedIn } from '#server/platform/http/policy.ts';
import { route } from '#server/platform/http/route.ts';
import { dataApi as api, yourDataUrl } from '#shared/account/data-api.ts';
import { yourDataPage } from '#templates/account/your-data-page.tsx';
import { cancelDeletion, deletionOf, eraseDueAccounts, requestDeletion } from './deletion.ts';
import { exportData } from './export.ts';
import { mergingPage, mergingRoutes } from './merge-routes.ts';

/** Export, deletion and merging act on every domain's declarations, so they are made from the list of the others. */
export function withYourData(others: Domain[]): Domain[] {
  const yourData: Domain = {
    name: 'your-data',
    memberData: [
      { table: 'accountDeletions', column: 'memberId', merge: 'discard', export: true, erase: 'delete' },
    ],
    pages: [
      mergingPage,
      page(yourDataUrl, signedIn, async ({ member }) =>
        yourDataPage(member, await deletionOf(member.id, domains)),
      ),
    ],
    routes: [
      ...mergingRoutes(() => domains),
      route(api.download, signedIn, ({ member }) => exportData(member.id, domains)),
      route(api.requestDeletion, signedIn, async ({ member }, { confirmation }) => {
        await requestDeletion(member, confirmation, domains);
        return deletionOf(member.id, domains);
      }),
      route(api.cancelDeletion, signedIn, async ({ member }) => {
        await cancelDeletion(member.id);
        return deletionOf(member.id, domains);
      }),
    ],
    jobs: [{ name: 'erase-accounts', schedule: '15 * * * *', run: () => eraseDueAccounts(domains) }],
  };
  const domains = [...others, yourData];
  return domains;
}
