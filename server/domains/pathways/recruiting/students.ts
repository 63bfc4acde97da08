import { sql } from 'kysely';
import { officialResultsOf } from '#server/domains/credits/index.ts';
import { db } from '#server/platform/db/index.ts';
import { writeSpreadsheet } from '#server/platform/spreadsheets/index.ts';
import { awardsFor } from '#shared/credits/awards.ts';
import { toLocalTime } from '#shared/kit/dates.ts';
import type { SpreadsheetFormat } from '#shared/kit/files.ts';
import { fold } from '#shared/kit/text.ts';
import { type Answers, interestsIn } from '#shared/pathways/fit.ts';
import { fieldLabels, type SharedField, sharedField } from '#shared/pathways/privacy.ts';
import type { SharedStudent, StudentFilter, StudentList } from '#shared/pathways/recruiters-api.ts';
import { certificateIn } from '../view.ts';
import { type DisclosureKind, recordDisclosures, type Recruiter } from './disclosures.ts';
import { barrierFor } from './sharing.ts';

interface Share {
  memberId: number;
  fields: string[];
  details: Omit<SharedStudent, 'results'>;
}

const mostShown = 100;

export async function listStudents(recruiter: Recruiter, filter: StudentFilter): Promise<StudentList> {
  const shares = await sharesMatching(recruiter, filter);
  return {
    matching: shares.length,
    students: await disclose(recruiter, 'viewed', shares.slice(0, mostShown)),
  };
}

export async function exportStudents(
  recruiter: Recruiter,
  filter: StudentFilter,
  format: SpreadsheetFormat,
): Promise<File> {
  const students = await disclose(recruiter, 'exported', await sharesMatching(recruiter, filter));
  const fields = sharedField.options;
  return writeSpreadsheet(
    {
      name: `${recruiter.institution.name} students`,
      headings: ['Name', ...fields.map((field) => fieldLabels[field]), 'Opted in'],
      rows: students.map((student) => [
        student.name,
        ...fields.map((field) => student[field]),
        toLocalTime(student.sharedAt).slice(0, 10),
      ]),
    },
    format,
  );
}

async function disclose(
  recruiter: Recruiter,
  kind: DisclosureKind,
  shares: Share[],
): Promise<SharedStudent[]> {
  const students: SharedStudent[] = [];
  for (const { memberId, fields, details } of shares)
    students.push({ ...details, results: fields.includes('results') ? await summaryOf(memberId) : null });
  await recordDisclosures(recruiter, kind, shares);
  return students;
}

async function summaryOf(memberId: number): Promise<string> {
  const awards = awardsFor(await officialResultsOf(memberId));
  return [
    certificateIn(awards),
    ...(awards.universityEntrance ? ['University Entrance'] : []),
    `rank score ${awards.rankScore}`,
  ].join(', ');
}

/** A filter sees only what was shared, or it would give away the rest. */
async function sharesMatching(
  { institution }: Recruiter,
  { search = '', year, region, studyArea }: StudentFilter,
): Promise<Share[]> {
  return (await sharesWith(institution.id)).filter(
    ({ details }) =>
      [details.name, details.school ?? ''].some((text) => fold(text).includes(fold(search))) &&
      (!year || details.year === year) &&
      (!region || details.region === region) &&
      (!studyArea || details.interests?.includes(studyArea)),
  );
}

async function sharesWith(institutionId: number): Promise<Share[]> {
  const rows = await db()
    .selectFrom('institutionShares')
    .innerJoin('members', 'members.id', 'institutionShares.memberId')
    .innerJoin('nceaProfiles', 'nceaProfiles.memberId', 'members.id')
    .leftJoin('schools', 'schools.id', 'nceaProfiles.schoolId')
    .leftJoin('careerProfiles', 'careerProfiles.memberId', 'members.id')
    .leftJoin('memberEmails', (join) =>
      join
        .onRef('memberEmails.memberId', '=', 'members.id')
        .on('isPrimary', '=', true)
        .on('confirmedAt', 'is not', null),
    )
    .select(['members.id', 'firstName', 'lastName', 'dataSharing', 'isManaged', 'birthDate', 'currentYear'])
    .select(['fields', 'sharedAt', 'email', 'careerProfiles.region', 'answers'])
    .select(sql<string | null>`coalesce(schools.name, unlisted_school)`.as('school'))
    .where('institutionId', '=', institutionId)
    .orderBy('sharedAt', 'desc')
    .orderBy('members.id')
    .execute();
  return rows
    .filter((row) => row.dataSharing && !barrierFor(row))
    .map((row) => {
      const ifChosen = (field: SharedField, value?: string | null): string | null =>
        (row.fields.includes(field) && value) || null;
      const details = {
        name: `${row.firstName} ${row.lastName}`,
        sharedAt: row.sharedAt.toISOString(),
        email: ifChosen('email', row.email),
        year: ifChosen('year', row.currentYear?.toString()),
        school: ifChosen('school', row.school),
        region: ifChosen('region', row.region),
        interests: ifChosen('interests', interestsIn((row.answers ?? {}) as Answers).join(', ')),
      };
      return { memberId: row.id, fields: row.fields, details };
    });
}
