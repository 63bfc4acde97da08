import { catalogue } from '#server/domains/curriculum/index.ts';
import { student, teacher } from '#server/domains/members/index.ts';
import { now } from '#server/platform/clock.ts';
import type { Domain } from '#server/platform/domain.ts';
import { page } from '#server/platform/http/page.ts';
import { route } from '#server/platform/http/route.ts';
import { creditsApi as api, type CreditsRecord } from '#shared/credits/api.ts';
import { creditOffersUrl, creditsUrl } from '#shared/credits/urls.ts';
import { creditOffersPage, creditsPage } from '#templates/credits/pages.tsx';
import { enterResult, enterTable, removeResult } from './entering.ts';
import { cataloguedFacts } from './facts.ts';
import { offerableBy, setOffered } from './offering.ts';
import { noteSteps, setEnrolled } from './offers.ts';
import { recordOf } from './record.ts';
import { yearOf } from './years.ts';

export const credits: Domain = {
  name: 'credits',
  routes: [
    route(api.record, student, ({ member }) => shownRecord(member.id)),
    route(api.enter, student, ({ member }, given) =>
      enterResult(member.id, given).then(() => recordOf(member.id)),
    ),
    route(api.remove, student, ({ member }, { id }) =>
      removeResult(member.id, id).then(() => recordOf(member.id)),
    ),
    route(api.addTable, student, async ({ member }, table) => ({
      ...(await enterTable(member.id, table)),
      record: await recordOf(member.id),
    })),
    route(api.setEnrolled, student, ({ member }, { id, isEnrolled }) =>
      setEnrolled(member.id, id, isEnrolled).then(() => recordOf(member.id)),
    ),
    route(api.offerable, teacher, ({ member }) => offerableBy(member.id)),
    route(api.setOffered, teacher, ({ member }, { id, isOffered }) => setOffered(member.id, id, isOffered)),
  ],
  pages: [
    page(creditsUrl, student, async ({ member }) =>
      creditsPage({
        record: await shownRecord(member.id),
        catalogue: catalogue().libraryStandards.flatMap(({ number }) => cataloguedFacts(number) ?? []),
        thisYear: yearOf(now()),
      }),
    ),
    page(creditOffersUrl, teacher, async ({ member }) => creditOffersPage(await offerableBy(member.id))),
  ],
  memberData: [
    {
      table: 'enteredResults',
      column: 'memberId',
      merge: 'move-unless-present',
      export: true,
      erase: 'delete',
    },
    {
      table: 'creditEntries',
      column: 'memberId',
      merge: 'move-unless-present',
      export: true,
      erase: 'delete',
    },
  ],
};

async function shownRecord(memberId: number): Promise<CreditsRecord> {
  const record = await recordOf(memberId);
  await noteSteps(memberId, record.offers);
  return record;
}

export { enterTable } from './entering.ts';
export { bundledFacts, cataloguedFacts } from './facts.ts';
export { entriesQuery, noteSteps, offersFor } from './offers.ts';
export { setOffered } from './offering.ts';
export { awardsFrom, enteredQuery, officialResultsOf } from './record.ts';
export { readResults } from './table.ts';
export { yearOf } from './years.ts';
