import { db, transaction } from '#server/platform/db/index.ts';
import type { Member } from '#server/platform/sessions.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { conflict, forbidden } from '#shared/kit/errors.ts';
import type { profileApi, RoleDetails, TeacherDetails } from '#shared/members/profile-api.ts';
import type { Role } from '#shared/members/roles.ts';
import { schoolColumns, schoolIn } from '../schools.ts';
import { nceaDetailsOf } from './ncea-details.ts';

type TeacherPlan = Pick<TeacherDetails, 'subscriptionTier' | 'hasPriorSubscription'>;
type RoleForm = ParsedInputOf<typeof profileApi.updatePrimaryRole>;

/** A role opens screens, never other people's data, so a member may take any. The earlier ones are kept. */
export async function switchRole({ id: memberId, isManaged }: Member, role: Role): Promise<void> {
  if (isManaged && role !== 'NCEAStudent')
    throw forbidden('Make this account your own first, by confirming an email address.');
  await transaction(async () => {
    await db()
      .insertInto('memberRoles')
      .values({ memberId, role })
      .onConflict((clash) => clash.doNothing())
      .execute();
    await db().updateTable('members').set({ primaryRole: role }).where('id', '=', memberId).execute();
  });
}

export function updatePrimaryRole(member: Member, form: RoleForm): Promise<void> {
  return transaction(async () => {
    await switchRole(member, form.primaryRole);
    if (form.primaryRole === 'Teacher') await saveTeacherDetails(member.id, form);
  });
}

export async function roleDetails(
  { id, primaryRole }: Pick<Member, 'id' | 'primaryRole'>,
  plan: TeacherPlan,
): Promise<RoleDetails> {
  const held = await db().selectFrom('memberRoles').select('role').where('memberId', '=', id).execute();
  const ifHeld = <Details>(role: Role, details: Details): Details | null =>
    held.some((row) => row.role === role) ? details : null;
  return {
    primaryRole,
    rolesInfo: {
      NCEAStudent: ifHeld('NCEAStudent', { nceaDetails: await nceaDetailsOf(id) }),
      Teacher: ifHeld('Teacher', primaryRole === 'Teacher' ? { ...(await teacherDetails(id)), ...plan } : {}),
      Recruiter: ifHeld('Recruiter', {}),
      Parent: ifHeld('Parent', {}),
    },
  };
}

/** Verification vouches for one school, so a verified teacher cannot name another. */
export async function saveTeacherDetails(
  memberId: number,
  form: Omit<RoleForm, 'primaryRole'>,
): Promise<void> {
  const { schoolID, schoolName, registrationNumber } = form;
  const details = {
    ...((schoolID !== undefined || schoolName !== undefined) && (await schoolColumns(form))),
    ...(registrationNumber !== undefined && { registrationNumber: registrationNumber || null }),
  };
  if (Object.keys(details).length === 0) return;
  const saved = await db()
    .insertInto('teachers')
    .values({ memberId, ...details })
    .onConflict((clash) =>
      clash.column('memberId').doUpdateSet(details).where('teachers.verifiedAt', 'is', null),
    )
    .returning('memberId')
    .executeTakeFirst();
  if (!saved) throw conflict('You are verified at your school. Contact us to change these details.');
}

export async function teacherDetails(memberId: number): Promise<Omit<TeacherDetails, keyof TeacherPlan>> {
  const row = await db()
    .selectFrom('teachers')
    .leftJoin('schools', 'schools.id', 'teachers.schoolId')
    .select(['verifiedAt', 'registrationNumber', 'schoolId', 'unlistedSchool', 'name'])
    .where('memberId', '=', memberId)
    .executeTakeFirst();
  const verified = Boolean(row?.verifiedAt);
  return {
    verified,
    needsVerification: !verified,
    registrationNumber: row?.registrationNumber ?? null,
    school: row ? schoolIn(row) : null,
  };
}
