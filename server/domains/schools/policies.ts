import { db } from '#server/platform/db/index.ts';
import { narrow, signedIn } from '#server/platform/http/policy.ts';
import { pathId } from '#server/platform/http/visit.ts';
import type { Member } from '#server/platform/sessions.ts';
import { settings } from '#server/platform/settings.ts';
import { conflict, forbidden, notFound, orNotFound } from '#shared/kit/errors.ts';
import { licenceWithId } from './licences/records.ts';
import type { School } from './settings.ts';
import { placeOf } from './teachers/records.ts';

/** A verified teacher at their own school. */
export interface AtSchool {
  member: Member;
  school: School;
  isAdmin: boolean;
  headedIds: number[];
}

export async function atSchool(member: Member): Promise<AtSchool | undefined> {
  const place = await placeOf(member.id);
  if (!place) return undefined;
  const headed = await db()
    .selectFrom('departments')
    .select('id')
    .where('schoolId', '=', place.schoolId)
    .where('headId', '=', member.id)
    .execute();
  return {
    member,
    school: { id: place.schoolId, name: place.schoolName },
    isAdmin: place.isAdmin,
    headedIds: headed.map(({ id }) => id),
  };
}

export async function asAdminOf(member: Member, schoolId: number): Promise<AtSchool> {
  const held = await atSchool(member);
  if (held?.school.id !== schoolId) throw notFound();
  if (!held.isAdmin) throw forbidden('Only your school’s admins can do that.');
  return held;
}

export const administersSchool = narrow(signedIn, ({ member }, visit) => asAdminOf(member, pathId(visit)));

/** An admin, or the head of any department. */
export const leadsInSchool = narrow(signedIn, async ({ member }, visit) => {
  const held = await atSchool(member);
  return held?.school.id === pathId(visit) && held.headedIds.length > 0
    ? held
    : asAdminOf(member, pathId(visit));
});

export const leadsDepartment = narrow(leadsInSchool, async ({ school, isAdmin, headedIds }, visit) => {
  const departmentId = pathId(visit, 'departmentId');
  orNotFound(
    await db()
      .selectFrom('departments')
      .select('id')
      .where('id', '=', departmentId)
      .where('schoolId', '=', school.id)
      .executeTakeFirst(),
  );
  if (!isAdmin && !headedIds.includes(departmentId)) throw notFound();
  return { departmentId };
});

/** A site with no timer has no licences, so there the path's `{id}` is the school's own. */
export const usesLicence = narrow(signedIn, async ({ member }, visit) => {
  if (settings().PAYWALL === 'off') return { ...(await asAdminOf(member, pathId(visit))), licenceId: 0 };
  const licence = await licenceWithId(pathId(visit));
  const held = await asAdminOf(member, licence.schoolId);
  if (licence.state === 'expired') throw conflict('That licence has expired. Ask us to renew it.');
  return { ...held, licenceId: licence.id };
});
