import { sql } from 'kysely';
import { addressesOf, schoolIn } from '#server/domains/members/index.ts';
import { audit } from '#server/platform/audit.ts';
import { db, isoText, transaction } from '#server/platform/db/index.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { conflict, invalid, orNotFound } from '#shared/kit/errors.ts';
import type { verificationApi, WaitingTeacher } from '#shared/schools/verification-api.ts';
import { schoolNamedByStaff } from '../settings.ts';
import { acceptTeacher, closeVerification, tell, withdrawRequests } from './standing.ts';

/** Those with a photo come first, since only they can be approved here. */
export async function waitingTeachers(onlyId?: number): Promise<WaitingTeacher[]> {
  const waiting = db()
    .selectFrom('verifications')
    .innerJoin('members', 'members.id', 'verifications.memberId')
    .innerJoin('teachers', 'teachers.memberId', 'members.id')
    .leftJoin('schools', 'schools.id', 'teachers.schoolId')
    .select([
      'members.id',
      'firstName',
      'lastName',
      'subjects',
      'registrationNumber',
      'schoolId',
      'unlistedSchool',
      'name',
      isoText('submittedAt').as('submittedAt'),
    ])
    .select([
      sql<boolean>`photo is not null`.as('hasPhoto'),
      sql<boolean>`exists (select from school_teachers where member_id = members.id and was_refused)`.as(
        'wasRefused',
      ),
      sql<number>`(select count(*)::integer from teachers as others
        where others.registration_number = teachers.registration_number and others.member_id <> members.id)`.as(
        'sharesNumberWith',
      ),
    ])
    .where('submittedAt', 'is not', null)
    .orderBy('hasPhoto', 'desc')
    .orderBy('verifications.submittedAt')
    .limit(100);
  const rows = await (onlyId ? waiting.where('members.id', '=', onlyId) : waiting).execute();
  return Promise.all(
    rows.map(async (row) => ({
      ...row,
      name: `${row.firstName} ${row.lastName}`,
      school: schoolIn(row),
      emails: await addressesOf(row.id),
    })),
  );
}

export async function photoOf(memberId: number, staffId: number): Promise<File> {
  const found = await db()
    .selectFrom('verifications')
    .select('photo')
    .where('memberId', '=', memberId)
    .executeTakeFirst();
  const photo = orNotFound(found?.photo);
  await audit('verification.photo-shown', { actorId: staffId, memberId });
  return new File([new Uint8Array(photo)], 'photo.jpg');
}

/** A registration number is public, so it counts only beside a photo. */
export function decide(
  staffId: number,
  { id, isApproved, note, ...named }: ParsedInputOf<typeof verificationApi.decide>,
): Promise<void> {
  return transaction(async () => {
    const { hasPhoto, registrationNumber, school } = orNotFound((await waitingTeachers(id))[0]);
    if (!isApproved) return decline(staffId, id, note);
    if (!hasPhoto || !registrationNumber)
      throw conflict('This teacher has still to give a registration number and a photo.');
    const chosen =
      named.schoolID || named.schoolName ? named : { schoolID: school?.id, schoolName: school?.name };
    await acceptTeacher(await schoolNamedByStaff(chosen), id, { route: 'staff', actorId: staffId });
  });
}

async function decline(staffId: number, memberId: number, note: string | undefined): Promise<void> {
  if (!note) throw invalid({ note: 'Say why, so that the teacher can put it right.' });
  await withdrawRequests(memberId);
  await closeVerification(memberId, { isDeclined: true, note });
  await audit('teacher.declined', { actorId: staffId, memberId });
  await tell(memberId, 'We could not verify you', 'See why, and try again.');
}
