import { sql } from 'kysely';
import { catalogue } from '#server/domains/curriculum/index.ts';
import {
  confirmedEmailsOf,
  listedSchool,
  saveTeacherDetails,
  teacherDetails,
} from '#server/domains/members/index.ts';
import { notify } from '#server/domains/notifications/index.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { Job } from '#server/platform/jobs.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import { readUpload } from '#server/platform/uploads.ts';
import { day } from '#shared/kit/dates.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { conflict, invalid } from '#shared/kit/errors.ts';
import { unique } from '#shared/kit/lists.ts';
import { fold } from '#shared/kit/text.ts';
import { imageTypes } from '#shared/kit/uploads.ts';
import { isOnDomains } from '#shared/schools/domains.ts';
import { schoolUrl } from '#shared/schools/urls.ts';
import type { Standing, verificationApi } from '#shared/schools/verification-api.ts';
import { lockSchool, type School, settingsOf } from '../settings.ts';
import { invitationsFor } from './inviting.ts';
import { adminsOf } from './records.ts';
import { acceptTeacher, savePlace, withdrawRequests } from './standing.ts';

/** Each one reaches a school's admins or our staff. */
const requests = new RateLimit({
  name: 'verification',
  allowed: 30,
  per: day,
  message: 'You have changed this many times today. Try again tomorrow.',
});

/** For those who confirm their school address later, and do not come back to the page. */
export const verifyByDomainJob: Job<object> = {
  name: 'verify-by-domain',
  schedule: '*/10 * * * *',
  async run() {
    const waiting = await db()
      .selectFrom('schoolTeachers')
      .select('memberId')
      .where('status', '=', 'Pending')
      .execute();
    for (const { memberId } of waiting) if (memberId) await verifyByDomain(memberId);
  },
};

export async function standingOf(memberId: number): Promise<Standing> {
  const { verified, school, registrationNumber } = await teacherDetails(memberId);
  const schoolId = school?.id ?? 0;
  const asked = await db()
    .selectFrom('verifications')
    .select(['subjects', 'submittedAt', 'isDeclined', 'note', sql<boolean>`photo is not null`.as('hasPhoto')])
    .where('memberId', '=', memberId)
    .executeTakeFirst();
  const place = await db()
    .selectFrom('schoolTeachers')
    .select(['status', 'wasRefused'])
    .where('memberId', '=', memberId)
    .where('schoolId', '=', schoolId)
    .executeTakeFirst();
  return {
    school,
    registrationNumber,
    status: verified
      ? 'Accepted'
      : asked?.submittedAt
        ? 'Pending'
        : (place?.status ?? (asked?.isDeclined ? 'Declined' : null)),
    subjects: asked?.subjects ?? [],
    allSubjects: allSubjects(),
    hasPhoto: asked?.hasPhoto ?? false,
    note: asked?.note ?? '',
    hasAdmin: (await adminsOf(schoolId)).length > 0,
    staffDomains: place?.wasRefused ? [] : (await settingsOf(schoolId)).staffDomains,
    invitations: await invitationsFor(memberId),
  };
}

export async function askToBeVerified(
  memberId: number,
  { subjects, ...details }: ParsedInputOf<typeof verificationApi.ask>,
): Promise<void> {
  const { schoolID, schoolName } = details;
  if (!schoolID && !schoolName) throw invalid({ schoolID: 'Choose your school.' });
  if (!subjects.every((subject) => allSubjects().includes(subject)))
    throw invalid({ subjects: 'Choose subjects from the list.' });
  await requests.spend(memberId);
  await transaction(async () => {
    if (schoolID) await lockSchool(schoolID);
    await saveTeacherDetails(memberId, details);
    await saveVerification(memberId, {
      subjects: unique(subjects),
      submittedAt: now(),
      isDeclined: false,
      note: '',
    });
    await withdrawRequests(memberId);
    if (!schoolID) return;
    await savePlace(schoolID, memberId, { status: 'Pending' });
    if (await verifyByDomain(memberId)) return;
    const news = {
      topic: 'teacher-requests',
      title: 'A teacher has asked to join your school',
      detail: 'Approve them only if you know them.',
      url: schoolUrl('teachers'),
    };
    await notify(
      (await adminsOf(schoolID)).map((admin) => admin.memberId),
      news,
    );
  });
}

/** Teachers who typed its name before the school was set up are now asking to join it. */
export async function gatherRequests(school: School): Promise<void> {
  const waiting = await db()
    .selectFrom('verifications')
    .innerJoin('teachers', 'teachers.memberId', 'verifications.memberId')
    .select(['teachers.memberId', 'unlistedSchool'])
    .where('submittedAt', 'is not', null)
    .where('unlistedSchool', 'is not', null)
    .execute();
  for (const { memberId, unlistedSchool } of waiting) {
    if (fold(unlistedSchool ?? '') !== fold(school.name)) continue;
    await saveTeacherDetails(memberId, { schoolID: school.id });
    await savePlace(school.id, memberId, { status: 'Pending' });
  }
}

/** Someone who was declined or removed may still have their school address, so it no longer counts for them. */
export async function verifyByDomain(memberId: number): Promise<boolean> {
  const request = await db()
    .selectFrom('schoolTeachers')
    .select('schoolId')
    .where('memberId', '=', memberId)
    .where('status', '=', 'Pending')
    .where('wasRefused', '=', false)
    .executeTakeFirst();
  if (!request) return false;
  const { staffDomains } = await settingsOf(request.schoolId);
  const isStaff = (await confirmedEmailsOf(memberId)).some((email) => isOnDomains(email, staffDomains));
  if (isStaff)
    await acceptTeacher(await listedSchool(request.schoolId), memberId, {
      route: 'domain',
      actorId: memberId,
    });
  return isStaff;
}

export async function addPhoto(memberId: number, file: File): Promise<void> {
  await requests.spend(memberId);
  const { content } = await readUpload(file, { accepted: imageTypes, longestSide: 1600, isAlwaysJpeg: true });
  const { numUpdatedRows } = await db()
    .updateTable('verifications')
    .set({ photo: content })
    .where('memberId', '=', memberId)
    .where('submittedAt', 'is not', null)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) throw conflict('A photo is only for a request that is waiting.');
}

export async function deletePhoto(memberId: number): Promise<void> {
  await db().updateTable('verifications').set({ photo: null }).where('memberId', '=', memberId).execute();
}

/** Even with no decision, a photo is not kept for ever. */
export async function forgetOldPhotos(): Promise<void> {
  await db()
    .updateTable('verifications')
    .set({ photo: null })
    .where('submittedAt', '<', fromNow(-90 * day))
    .where('photo', 'is not', null)
    .execute();
}

async function saveVerification(
  memberId: number,
  changes: { subjects: string[]; submittedAt: Date; isDeclined: boolean; note: string },
): Promise<void> {
  await db()
    .insertInto('verifications')
    .values({ memberId, ...changes })
    .onConflict((clash) => clash.column('memberId').doUpdateSet(changes))
    .execute();
}

function allSubjects(): string[] {
  return [
    ...unique(catalogue().subjects.map(({ name }) => name)).sort((first, second) =>
      first.localeCompare(second),
    ),
    'Another subject',
  ];
}
