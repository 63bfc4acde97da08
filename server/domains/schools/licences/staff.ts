import { sql } from 'kysely';
import { schoolIn } from '#server/domains/members/index.ts';
import { audit } from '#server/platform/audit.ts';
import { db, isoText, transaction } from '#server/platform/db/index.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { groupBy } from '#shared/kit/lists.ts';
import { fullName } from '#shared/members/names.ts';
import { domainsIn } from '#shared/schools/domains.ts';
import type {
  LicenceRequest,
  licencesApi,
  SchoolsForStaff,
  StaffSchool,
} from '#shared/schools/licences-api.ts';
import { changeSettings, lockSchool, schoolNamedByStaff } from '../settings.ts';
import { appointAdmin } from '../teachers/managing.ts';
import { gatherRequests } from '../teachers/verifying.ts';
import { readLicences } from './records.ts';

export async function schoolsForStaff(): Promise<SchoolsForStaff> {
  return { requests: await openRequests(), schools: await schoolsSetUp() };
}

export function setUpSchool(
  staffId: number,
  { staffDomains, adminEmail, ...named }: ParsedInputOf<typeof licencesApi.setUpSchool>,
): Promise<{ id: number }> {
  return transaction(async () => {
    const school = await schoolNamedByStaff(named);
    await lockSchool(school.id);
    await changeSettings(
      school.id,
      staffDomains === undefined ? {} : { staffDomains: domainsIn(staffDomains) },
    );
    await gatherRequests(school);
    if (adminEmail) await appointAdmin(school, adminEmail, staffId);
    await audit('school.set-up', { actorId: staffId, details: { schoolId: school.id, staffDomains } });
    return school;
  });
}

/** Oldest first. Staff see how long each list is, and nobody on it. */
async function openRequests(): Promise<LicenceRequest[]> {
  const lengthOf = (list: string): ReturnType<typeof sql<number>> =>
    sql`coalesce(jsonb_array_length(lists -> ${sql.lit(list)}), 0)`;
  const rows = await db()
    .selectFrom('licenceRequests')
    .leftJoin('schools', 'schools.id', 'licenceRequests.schoolId')
    .select([
      'licenceRequests.id',
      'kind',
      'firstName',
      'surname',
      'email',
      'seats',
      'message',
      'schoolId',
      'unlistedSchool',
      'name',
    ])
    .select([
      isoText('createdAt').as('createdAt'),
      lengthOf('students').as('students'),
      lengthOf('teachers').as('teachers'),
    ])
    .where('closedAt', 'is', null)
    .orderBy('licenceRequests.id')
    .limit(200)
    .execute();
  return rows.map((row) => ({ ...row, name: fullName(row), school: schoolIn(row), listed: row }));
}

async function schoolsSetUp(): Promise<StaffSchool[]> {
  const licencesIn = groupBy(await readLicences(), 'schoolId');
  const admins = await db()
    .selectFrom('schoolTeachers as place')
    .leftJoin('memberEmails as address', (join) =>
      join.onRef('address.memberId', '=', 'place.memberId').on('isPrimary', '=', true),
    )
    .select([
      'schoolId',
      sql<string | null>`coalesce(address.email, place.email)`.as('email'),
      sql<boolean>`place.member_id is null`.as('isInvited'),
    ])
    .where('isAdmin', '=', true)
    .execute();
  const adminsIn = groupBy(admins, 'schoolId');
  const schools = await db()
    .selectFrom('schools')
    .leftJoin('schoolSettings', 'schoolSettings.schoolId', 'schools.id')
    .select(['id', 'name', 'staffDomains'])
    .orderBy('name')
    .execute();
  return schools
    .filter(
      ({ id, staffDomains }) => staffDomains !== null || adminsIn(id).length + licencesIn(id).length > 0,
    )
    .map(({ id, name, staffDomains }) => ({
      id,
      name,
      staffDomains: staffDomains ?? [],
      admins: adminsIn(id),
      licences: licencesIn(id),
    }));
}
