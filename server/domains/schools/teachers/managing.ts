import { checkSchoolDomain } from '#server/domains/members/index.ts';
import { notify } from '#server/domains/notifications/index.ts';
import { audit } from '#server/platform/audit.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { conflict, orNotFound } from '#shared/kit/errors.ts';
import type { schoolsApi } from '#shared/schools/api.ts';
import { schoolUrl } from '#shared/schools/urls.ts';
import type { AtSchool } from '../policies.ts';
import { lockSchool, type School } from '../settings.ts';
import { inviteTeacher } from './inviting.ts';
import { acceptedTeachersOf, adminsOf, teacherIn } from './records.ts';
import { acceptTeacher, declineTeacher, removeTeacher } from './standing.ts';

type StatusChange = ParsedInputOf<typeof schoolsApi.setStatus>;

/** Declining or removing an invitation withdraws it. */
export function setStatus(held: AtSchool, change: StatusChange): Promise<void> {
  const { school, member } = held;
  return transaction(async () => {
    await lockSchool(school.id);
    const { id, memberId, status } = await teacherIn(school.id, change.teacherId);
    if (status === change.status) return;
    if (status !== 'Pending' && status !== 'Accepted')
      throw conflict('They would have to ask again, or be invited.');
    if (memberId === null) {
      if (change.status === 'Accepted') throw conflict('Only the person invited can accept an invitation.');
      await db().deleteFrom('schoolTeachers').where('id', '=', id).execute();
    } else if (change.status === 'Accepted')
      await acceptTeacher(school, memberId, { route: 'admin', actorId: member.id });
    else if (status === 'Pending') await declineTeacher(school, memberId, member.id);
    else await remove(held, memberId, change);
  });
}

async function remove(
  { school, member }: AtSchool,
  memberId: number,
  { successors = [] }: StatusChange,
): Promise<void> {
  if (memberId === member.id) throw conflict('Ask another admin to remove you.');
  const colleagues = (await acceptedTeachersOf(school.id)).filter((teacher) => teacher.memberId !== memberId);
  if (!colleagues.some((teacher) => teacher.memberId === member.id && teacher.isAdmin))
    throw conflict('You are no longer an admin.');
  const chosen = new Map(
    successors.map(({ classroomId, teacherId }) => [
      classroomId,
      orNotFound(colleagues.find(({ ID }) => ID === teacherId)).memberId,
    ]),
  );
  await removeTeacher(school, memberId, (classroomId) => chosen.get(classroomId) ?? member.id, member.id);
}

export function setAdmin(
  school: School,
  teacherId: number,
  isAdmin: boolean,
  actorId: number,
): Promise<void> {
  return transaction(async () => {
    await lockSchool(school.id);
    const { memberId, status } = await teacherIn(school.id, teacherId);
    if (!memberId || status !== 'Accepted') throw conflict('Only an accepted teacher can be an admin.');
    await db().updateTable('schoolTeachers').set({ isAdmin }).where('id', '=', teacherId).execute();
    if ((await adminsOf(school.id)).length === 0)
      throw conflict('A school needs an admin. Make another teacher one first.');
    await audit(isAdmin ? 'school.admin-appointed' : 'school.admin-ended', {
      actorId,
      memberId,
      details: { schoolId: school.id },
    });
    const title = `You are ${isAdmin ? 'now' : 'no longer'} an admin of ${school.name}`;
    await notify([memberId], {
      topic: `school:${school.id}`,
      title,
      detail: 'Admins manage teachers, students and licences.',
      url: schoolUrl(),
    });
  });
}

/** For staff. An address that nobody has confirmed proves nothing, so its holder must answer the mail. */
export async function appointAdmin(school: School, email: string, staffId: number): Promise<void> {
  const present = (await acceptedTeachersOf(school.id)).find(
    (teacher) => teacher.email?.toLowerCase() === email.toLowerCase(),
  );
  if (present?.isAdmin) return;
  if (present?.isEmailConfirmed) await setAdmin(school, present.ID, true, staffId);
  else if (present) throw conflict(`${present.name} must confirm that address first.`);
  else {
    checkSchoolDomain(email, 'adminEmail');
    await inviteTeacher(school, { email, firstName: '', surname: '', isAdmin: true }, staffId);
  }
}
