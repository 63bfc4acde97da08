import { type Expression, sql, type SqlBool } from 'kysely';
import { holdersOf, switchRole } from '#server/domains/members/index.ts';
import { notify } from '#server/domains/notifications/index.ts';
import { audit } from '#server/platform/audit.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import { sendMail } from '#server/platform/mail.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import { randomToken, sign } from '#server/platform/secrets.ts';
import type { Member } from '#server/platform/sessions.ts';
import { absoluteUrl } from '#server/platform/settings.ts';
import { day } from '#shared/kit/dates.ts';
import { conflict, notFound } from '#shared/kit/errors.ts';
import type { Named } from '#shared/members/names.ts';
import { teacherInvitationUrl } from '#shared/schools/urls.ts';
import type { SchoolInvitation } from '#shared/schools/verification-api.ts';
import { teacherInvitationEmail } from '#templates/emails/schools.ts';
import { lockSchool, type School } from '../settings.ts';
import { teacherIn, teachersOf } from './records.ts';
import { acceptTeacher, handOverClasses } from './standing.ts';

type Invitee = Named & { email: string; isAdmin?: boolean };

export const repeatedMail = new RateLimit({
  name: 'school-invitations',
  allowed: 5,
  per: day,
  message: 'One address can be sent 5 invitations a day.',
});

/** A repeat replaces the earlier link. Returns their places' ids. */
export async function inviteTeachers(
  school: School,
  invitees: Invitee[],
  actorId: number,
): Promise<number[]> {
  if (invitees.length === 0) return [];
  const invited = invitees.map((invitee) => ({
    isAdmin: false,
    ...invitee,
    email: invitee.email.toLowerCase(),
    token: randomToken(),
  }));
  const rows = invited.map(({ firstName, surname, email, isAdmin, token }) => ({
    firstName,
    surname,
    email,
    isAdmin,
    schoolId: school.id,
    status: 'Pending' as const,
    tokenHash: sign('school-invitation', token),
    changedAt: now(),
  }));
  const stored = await db()
    .insertInto('schoolTeachers')
    .values(rows)
    .onConflict((clash) =>
      clash
        .columns(['email', 'schoolId'])
        .where('memberId', 'is', null)
        .doUpdateSet({
          tokenHash: sql`excluded.token_hash`,
          isAdmin: sql`school_teachers.is_admin or excluded.is_admin`,
          changedAt: now(),
        }),
    )
    .returning('id')
    .execute();
  await sendMail(
    ...invited.map(({ token, ...invitee }) => ({
      to: invitee.email,
      ...teacherInvitationEmail({
        ...invitee,
        schoolName: school.name,
        url: absoluteUrl(teacherInvitationUrl(token)),
      }),
    })),
  );
  const holders = (await holdersOf(invited.map(({ email }) => email))).filter(({ confirmed }) => confirmed);
  await notify(
    holders.map(({ memberId }) => memberId),
    {
      topic: `school:${school.id}`,
      title: `${school.name} has invited you`,
      detail: 'Accepting verifies you as one of its teachers.',
      url: teacherInvitationUrl(),
    },
  );
  await audit('school.teachers-invited', {
    actorId,
    details: { schoolId: school.id, count: invited.length },
  });
  return stored.map(({ id }) => id);
}

export function inviteTeacher(school: School, invitee: Invitee, actorId: number): Promise<number> {
  return transaction(async () => {
    await lockSchool(school.id);
    const present = (await teachersOf(school.id)).find(
      ({ email, status }) => status === 'Accepted' && email?.toLowerCase() === invitee.email.toLowerCase(),
    );
    if (present) throw conflict(`${present.name} is already one of your teachers.`);
    await repeatedMail.spend(`${school.id}:${invitee.email.toLowerCase()}`);
    return (await inviteTeachers(school, [invitee], actorId))[0] ?? 0;
  });
}

export async function resendToTeacher(school: School, id: number, actorId: number): Promise<void> {
  const { memberId, email, ...invitee } = await teacherIn(school.id, id);
  if (memberId || !email) throw conflict('That teacher has no invitation waiting.');
  await inviteTeacher(school, { ...invitee, email }, actorId);
}

export function invitationsFor(
  memberId: number,
  token?: string,
): Promise<(SchoolInvitation & { schoolId: number })[]> {
  return db()
    .selectFrom('schoolTeachers')
    .innerJoin('schools', 'schools.id', 'schoolTeachers.schoolId')
    .select(['schoolTeachers.id', 'schoolId', 'name as schoolName', 'isAdmin'])
    .where(isFor(memberId, token))
    .orderBy('schoolTeachers.id')
    .execute();
}

export function answerInvitation(
  member: Member,
  { id, accept, token }: { id: number; accept: boolean; token?: string },
): Promise<void> {
  return transaction(async () => {
    const invitation = (await invitationsFor(member.id, token)).find((each) => each.id === id);
    if (invitation) await lockSchool(invitation.schoolId);
    const taken =
      invitation &&
      (await db().deleteFrom('schoolTeachers').where('id', '=', id).returning('email').executeTakeFirst());
    if (!invitation || !taken) throw notFound('That invitation is no longer open.');
    if (!accept) return;
    await switchRole(member, 'Teacher');
    const school = { id: invitation.schoolId, name: invitation.schoolName };
    const placeId = await acceptTeacher(school, member.id, {
      route: 'invitation',
      actorId: member.id,
      isAdmin: invitation.isAdmin,
    });
    // The school's next list will name them by the address that it invited, whichever they sign in with.
    await db().updateTable('schoolTeachers').set(taken).where('id', '=', placeId).execute();
    await handOverClasses(id, member.id);
  });
}

/** A link lasts 30 days. A confirmed address answers for as long as the invitation stands. */
function isFor(memberId: number, token: string | undefined): Expression<SqlBool> {
  return sql`member_id is null and (
    (token_hash = ${token ? sign('school-invitation', token) : null} and changed_at > ${fromNow(-30 * day)})
    or email in (select lower(email) from member_emails where member_id = ${memberId} and confirmed_at is not null))`;
}
