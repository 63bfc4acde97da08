import { hasPremiumAccess } from '#server/domains/access/index.ts';
import { isSponsoredByAut, teacherPlanOf } from '#server/domains/billing/index.ts';
import { catalogue } from '#server/domains/curriculum/index.ts';
import {
  makePrimary,
  memberDetails,
  removeEmail,
  roleDetails,
  saveMailPreferences,
  saveStudyProfile,
  setDataSharing,
  signedInDevices,
  updateName,
  updatePrimaryRole,
} from '#server/domains/members/index.ts';
import { withdrawShares } from '#server/domains/pathways/index.ts';
import { offersQuery } from '#server/domains/schools/index.ts';
import { transaction } from '#server/platform/db/index.ts';
import { page } from '#server/platform/http/page.ts';
import { signedIn } from '#server/platform/http/policy.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import type { Member } from '#server/platform/sessions.ts';
import { settings } from '#server/platform/settings.ts';
import { saveAccountCall } from '#shared/account/details.ts';
import { invalid } from '#shared/kit/errors.ts';
import { type MemberDetails, membersApi } from '#shared/members/api.ts';
import { profileApi, type RoleDetails } from '#shared/members/profile-api.ts';
import { yourDetailsPage } from '#templates/account/details-page.tsx';

export const detailsPage = page('/account', signedIn, async ({ member }, visit) =>
  yourDetailsPage({
    details: await detailsOf(member),
    roles: await rolesOf(member),
    devices: await signedInDevices(member.id, visit),
    curricula: catalogue().curricula,
    collectsNsn: settings().COLLECT_NSN,
  }),
);

const saveAccountRoute = route(saveAccountCall, signedIn, async ({ member }, form) => {
  if (form.curriculum && !catalogue().curricula.some(({ slug }) => slug === form.curriculum))
    throw invalid({ curriculum: 'Choose a curriculum from the list.' });
  await transaction(async () => {
    await saveStudyProfile(member.id, form);
    await saveMailPreferences(member.id, form);
  });
  return detailsOf(member);
});

/** The calls that answer with a member's details, which include what access and billing know. */
export const detailsRoutes: Route[] = [
  route(membersApi.details, signedIn, ({ member }) => detailsOf(member)),
  saveAccountRoute,
  route(profileApi.roleDetails, signedIn, ({ member }) => rolesOf(member)),
  route(profileApi.updatePrimaryRole, signedIn, async ({ member }, form) => {
    await updatePrimaryRole(member, form);
    return rolesOf({ ...member, primaryRole: form.primaryRole });
  }),
  route(profileApi.updateName, signedIn, async ({ member }, name) => {
    await updateName(member.id, name);
    return detailsOf(member);
  }),
  route(profileApi.makePrimaryEmail, signedIn, async ({ member }, { id }) => {
    await makePrimary(member.id, id);
    return detailsOf(member);
  }),
  route(profileApi.removeEmail, signedIn, async ({ member }, { id }) => {
    await removeEmail(member.id, id);
    return detailsOf(member);
  }),
  route(profileApi.setDataSharing, signedIn, async ({ member }, { dataSharing }) => {
    await transaction(async () => {
      await setDataSharing(member, dataSharing);
      if (!dataSharing) await withdrawShares(member.id);
    });
    return detailsOf(member);
  }),
];

async function detailsOf(member: Member): Promise<MemberDetails> {
  return {
    ...(await memberDetails(member.id)),
    hasPremiumAccess: await hasPremiumAccess(member),
    sponsoredByAUT: await isSponsoredByAut(member.id),
    licenceOffer: (await offersQuery(member.id).execute())[0] ?? null,
  };
}

async function rolesOf(member: Member): Promise<RoleDetails> {
  return roleDetails(member, await teacherPlanOf(member.id));
}
