import { bannerFrom, failureQuery } from '#server/domains/billing/index.ts';
import { addressesOf, student } from '#server/domains/members/index.ts';
import { type Page, page, type PageResult } from '#server/platform/http/page.ts';
import type { Member } from '#server/platform/sessions.ts';
import { familyUrl } from '#shared/credits/urls.ts';
import { familyPage, parentHomePage } from '#templates/parents/pages.tsx';
import { familyOf, parentOverviewOf } from './overviews.ts';

export const pages: Page[] = [
  page(familyUrl, student, async ({ member }) => familyPage(await familyOf(member))),
];

export async function parentHome(member: Member): Promise<PageResult> {
  const { id, firstName } = member;
  return parentHomePage({
    firstName,
    member,
    overview: await parentOverviewOf(id),
    addresses: await addressesOf(id),
    failure: bannerFrom(await failureQuery(id).execute()),
  });
}
