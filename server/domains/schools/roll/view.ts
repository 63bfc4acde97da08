import { classesInSchool } from '#server/domains/classrooms/index.ts';
import { absoluteUrl, settings } from '#server/platform/settings.ts';
import { unique } from '#shared/kit/lists.ts';
import { bySurname, fullName } from '#shared/members/names.ts';
import type { Roll } from '#shared/schools/roll-api.ts';
import { joinSchoolUrl } from '#shared/schools/urls.ts';
import { workingLicenceOf } from '../licences/records.ts';
import { listsSentFor } from '../licences/requests.ts';
import { settingsOf } from '../settings.ts';
import { importsOf } from './importing.ts';
import { rollOf, seatsOfSchool } from './records.ts';

export async function rollFor(schoolId: number): Promise<Roll> {
  const [entries, licence, { joinToken, studentDomains }] = [
    await rollOf(schoolId),
    await workingLicenceOf(schoolId),
    await settingsOf(schoolId),
  ];
  const onRoll = new Set(entries.map(({ memberId }) => memberId));
  const inClasses = unique((await classesInSchool(schoolId)).flatMap(({ studentIds }) => studentIds));
  const sent = await listsSentFor(licence?.id ?? 0);
  return {
    studentDomains,
    licenceId: settings().PAYWALL === 'off' ? schoolId : (licence?.id ?? null),
    seats: await seatsOfSchool(schoolId),
    // Until a student accepts, the school sees only what it typed.
    students: entries.sort(bySurname).map((entry) => ({
      ...entry,
      name: fullName(entry),
      isManaged: entry.isManaged === true,
      year: entry.state === 'invited' ? null : entry.year,
    })),
    notOnRoll: inClasses.filter((id) => !onRoll.has(id)).length,
    joinUrl: joinToken && absoluteUrl(joinSchoolUrl({ link: joinToken })),
    imports: await importsOf(schoolId),
    sentLists: (['students', 'teachers'] as const).filter((type) => sent[type]),
  };
}
