import { proveSlip, staffMember, student } from '#server/domains/members/index.ts';
import { atSchool, managedIdsAt } from '#server/domains/schools/index.ts';
import { findMembers, memberCards } from '#server/domains/staff/index.ts';
import type { Domain } from '#server/platform/domain.ts';
import { type Page, page } from '#server/platform/http/page.ts';
import { narrow, signedIn } from '#server/platform/http/policy.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import { queryText } from '#server/platform/http/visit.ts';
import type { Merge } from '#server/platform/merging.ts';
import { mergeUrl, mergingApi as api } from '#shared/account/merging-api.ts';
import { forbidden, notFound } from '#shared/kit/errors.ts';
import { id as anyId } from '#shared/kit/fields.ts';
import { mergePage } from '#templates/account/merge-page.tsx';
import { mergeMembers, previewMerge } from './merge.ts';

/** Staff may merge any accounts, and a school's admin only those `within` its managed ones. */
const merges = narrow(signedIn, async ({ member }, visit): Promise<{ within?: () => Promise<number[]> }> => {
  if (member.isStaff) return staffMember.authorise(visit).then(() => ({}));
  const held = await atSchool(member);
  if (!held?.isAdmin) throw forbidden('This is only for staff and school admins.');
  return { within: () => managedIdsAt(held.school.id) };
});

export const mergingPage: Page = page(mergeUrl(), merges, async ({ within }, visit) => {
  const keptId = anyId.safeParse(Number(queryText(visit, 'keep'))).data;
  const [kept] = keptId && !within ? await memberCards([keptId]) : [];
  return mergePage({ isStaff: !within, kept });
});

export function mergingRoutes(domains: () => Domain[]): Route[] {
  return [
    route(api.candidates, merges, async ({ within }, { search }) => findMembers(search, await within?.())),
    route(api.details, merges, async ({ within }, pair) => {
      await checkWithin(within, asMerge(pair));
      return previewMerge(asMerge(pair), domains());
    }),
    route(api.merge, merges, ({ member, within }, pair) =>
      mergeMembers(member.id, asMerge(pair), domains(), () => checkWithin(within, asMerge(pair))),
    ),
    route(api.absorb, student, async ({ member }, slip) => {
      if (member.isManaged)
        throw forbidden('Make this account your own first, by confirming an email address.');
      const absorbedId = await proveSlip(member.id, slip);
      await mergeMembers(member.id, { keptId: member.id, absorbedId }, domains());
    }),
  ];
}

async function checkWithin(
  within: (() => Promise<number[]>) | undefined,
  { keptId, absorbedId }: Merge,
): Promise<void> {
  const allowed = await within?.();
  if (allowed && !(allowed.includes(keptId) && allowed.includes(absorbedId))) throw notFound();
}

function asMerge(pair: { consumerMemberId: number; consumedMemberId: number }): Merge {
  return { keptId: pair.consumerMemberId, absorbedId: pair.consumedMemberId };
}
