import { verifiedSchoolId } from '#server/domains/members/index.ts';
import { type Mail, sendMail } from '#server/platform/mail.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import type { Member } from '#server/platform/sessions.ts';
import { absoluteUrl } from '#server/platform/settings.ts';
import { day } from '#shared/kit/dates.ts';
import { tooFast } from '#shared/kit/errors.ts';
import { contactUrl } from '#shared/kit/urls.ts';
import { invitationEmail } from '#templates/emails/classrooms.ts';
import type { Invitee } from './invitations.ts';
import type { TaughtClassroom } from './taught-classrooms.ts';

export const overLimit = 'An unverified teacher can send 200 invitations a day.';

/** Anyone can say that they are a teacher. */
const unverifiedInvitations = new RateLimit({
  name: 'invitations',
  allowed: 200,
  per: day,
  message: overLimit,
});

const repeats = new RateLimit({
  name: 'invitations-to-one',
  allowed: 5,
  per: day,
  message: 'You can mail one address 5 invitations a day.',
});

/** Mails those who have an address, and returns how many of them were over the daily limit. */
export async function mailInvitations(
  classroom: TaughtClassroom,
  teacher: Member,
  students: (Invitee & { url: string; hasNewAccount?: boolean })[],
): Promise<number> {
  const from = {
    teacherName: `${teacher.firstName} ${teacher.lastName}`,
    classroomName: classroom.name,
    contactUrl: absoluteUrl(contactUrl('My details')),
  };
  const mails = students.flatMap((student) =>
    student.email ? [{ to: student.email, ...invitationEmail({ ...student, ...from }) }] : [],
  );
  return mailWithinLimit(teacher, mails);
}

export async function mailOneInvitation(teacher: Member, mail: Mail): Promise<void> {
  await countRepeat(teacher, mail.to);
  if ((await mailWithinLimit(teacher, [mail])) > 0) throw tooFast(overLimit);
}

export function countRepeat(teacher: Member, email: string): Promise<void> {
  return repeats.spend(`${teacher.id}:${email}`);
}

async function mailWithinLimit(teacher: Member, mails: Mail[]): Promise<number> {
  const isVerified = (await verifiedSchoolId(teacher.id)) !== null;
  const allowed = isVerified ? mails.length : await unverifiedInvitations.takeUpTo(teacher.id, mails.length);
  await sendMail(...mails.slice(0, allowed).map((mail) => ({ ...mail, senderId: teacher.id })));
  return mails.length - allowed;
}
