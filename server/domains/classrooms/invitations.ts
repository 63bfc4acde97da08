import { type Expression, type SqlBool, sql } from 'kysely';
import { now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { MemberQuery } from '#server/platform/db/read-together.ts';
import { randomToken, sign } from '#server/platform/secrets.ts';
import type { Member } from '#server/platform/sessions.ts';
import { absoluteUrl } from '#server/platform/settings.ts';
import type { Invitation, ReceivedInvitation, StudentClass } from '#shared/classrooms/schemas.ts';
import { conflict, notFound, orNotFound, tooFast } from '#shared/kit/errors.ts';
import { withQuery } from '#shared/kit/urls.ts';
import { bySurname } from '#shared/members/names.ts';
import { countRepeat, mailInvitations, overLimit } from './invitation-mail.ts';
import { addToRoster, lockRoster, type RosterEntry } from './roster.ts';
import { classesOf, teacherName } from './student-classes.ts';
import { isRunning, type TaughtClassroom } from './taught-classrooms.ts';

export type Invitee = Omit<RosterEntry, 'memberId'> & { memberId: number | null };

/** Stores an invitation for each student, and returns them with the links that answer them. */
export async function invite(
  classroomId: number,
  invitees: Invitee[],
): Promise<(Invitee & { url: string })[]> {
  if (invitees.length === 0) return [];
  const invited = invitees.map((invitee) => ({ ...invitee, token: randomToken() }));
  const rows = invited.map(({ firstName, surname, email, studentId, memberId, token }) => ({
    classroomId,
    firstName,
    surname,
    email: email?.toLowerCase(),
    schoolStudentId: studentId,
    memberId,
    tokenHash: sign('invitation', token),
    createdAt: now(),
  }));
  await db().insertInto('classroomInvitations').values(rows).execute();
  return invited.map(({ token, ...invitee }) => ({
    ...invitee,
    url: absoluteUrl(withQuery('/classes', { invitation: token })),
  }));
}

/** Only what the teacher typed. */
export async function invitationsOf(classroom: TaughtClassroom): Promise<Invitation[]> {
  const rows = await db()
    .selectFrom('classroomInvitations')
    .select(['id', 'firstName', 'surname', 'email', 'createdAt'])
    .where('classroomId', '=', classroom.id)
    .execute();
  return rows
    .sort(bySurname)
    .map(({ createdAt, ...invitation }) => ({ ...invitation, sentAt: createdAt.toISOString() }));
}

export async function withdrawInvitation(classroom: TaughtClassroom, id: number): Promise<Invitee> {
  return orNotFound(
    await db()
      .deleteFrom('classroomInvitations')
      .where('classroomId', '=', classroom.id)
      .where('id', '=', id)
      .returning(['memberId', 'firstName', 'surname', 'email', 'schoolStudentId as studentId'])
      .executeTakeFirst(),
  );
}

export function resendInvitation(classroom: TaughtClassroom, teacher: Member, id: number): Promise<void> {
  return transaction(async () => {
    const invitee = await withdrawInvitation(classroom, id);
    if (!invitee.email)
      throw conflict('You gave no email for this student. The invitation is on their home page.');
    await countRepeat(teacher, invitee.email);
    if ((await mailInvitations(classroom, teacher, await invite(classroom.id, [invitee]))) > 0)
      throw tooFast(overLimit);
  });
}

export function invitationsQuery(
  memberId: number,
  token?: string,
): ReturnType<MemberQuery<ReceivedInvitation>> {
  return db()
    .selectFrom('classroomInvitations')
    .innerJoin('classrooms', 'classrooms.id', 'classroomInvitations.classroomId')
    .select(['classroomInvitations.id', 'name as classroomName', teacherName])
    .where(isFor(memberId, token))
    .orderBy('classroomInvitations.id');
}

export async function answerInvitation(
  memberId: number,
  { id, accept, token }: { id: number; accept: boolean; token?: string },
): Promise<StudentClass[]> {
  await transaction(async () => {
    const invitation = await db()
      .selectFrom('classroomInvitations')
      .select(['classroomId', 'firstName', 'surname', 'email', 'schoolStudentId as studentId'])
      .where('id', '=', id)
      .where(isFor(memberId, token))
      .executeTakeFirst();
    if (invitation) await lockRoster(invitation.classroomId);
    const taken =
      invitation &&
      (await db().deleteFrom('classroomInvitations').where('id', '=', id).returning('id').executeTakeFirst());
    if (!taken) throw notFound('That invitation is no longer open.');
    if (accept) await addToRoster(invitation.classroomId, [{ ...invitation, memberId }], memberId);
  });
  return classesOf(memberId);
}

/** An invitation reaches a member through the school's student id, its mailed token, or an address that they have confirmed. */
function isFor(memberId: number, token: string | undefined): Expression<SqlBool> {
  return sql`exists (select from classrooms where classrooms.id = classroom_invitations.classroom_id and ${isRunning}) and (
    classroom_invitations.member_id = ${memberId}
    or token_hash = ${token ? sign('invitation', token) : null}
    or classroom_invitations.email = any(array(
      select lower(email) from member_emails where member_id = ${memberId} and confirmed_at is not null)))`;
}
