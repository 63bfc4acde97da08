// Every change to whether a teacher belongs to a school, whichever route it came by.
import { sql } from 'kysely';
import { addToTeam, adoptClasses, leaveSchoolClasses } from '#server/domains/classrooms/index.ts';
import { confirmedEmailsOf, unverifyTeacher, verifyTeacher } from '#server/domains/members/index.ts';
import { notify } from '#server/domains/notifications/index.ts';
import { audit } from '#server/platform/audit.ts';
import { now } from '#server/platform/clock.ts';
import { db, lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import { conflict } from '#shared/kit/errors.ts';
import { verificationUrl } from '#shared/schools/urls.ts';
import { lockSchool, type School } from '../settings.ts';
import { placeOf, type TeacherRow } from './records.ts';

interface Acceptance {
  route: 'admin' | 'invitation' | 'domain' | 'staff';
  actorId: number | null;
  isAdmin?: boolean;
}

/** Returns the id of their place. A teacher has one school, and only that school can let them go. */
export function acceptTeacher(
  school: School,
  memberId: number,
  { route, actorId, isAdmin = false }: Acceptance,
): Promise<number> {
  return transaction(async () => {
    await lockSchool(school.id);
    await lockUntilCommit(`teacher:${memberId}`);
    const before = await placeOf(memberId);
    if (before && before.schoolId !== school.id)
      throw conflict('This teacher is verified at another school, whose admin must remove them first.');
    const invitations = await takeInvitations(school.id, memberId);
    const isAlreadyAdmin = before?.isAdmin ?? false;
    const id = await savePlace(school.id, memberId, {
      status: 'Accepted',
      wasRefused: false,
      isAdmin: isAdmin || isAlreadyAdmin || invitations.some((each) => each.isAdmin),
    });
    for (const invitation of invitations) await handOverClasses(invitation.id, memberId);
    await handOverClasses(id, memberId);
    if (before) return id;
    await withdrawRequests(memberId);
    await verifyTeacher(memberId, school.id);
    await closeVerification(memberId, { isDeclined: false, note: '' });
    await adoptClasses(school.id, memberId);
    await audit('teacher.verified', { actorId, memberId, details: { schoolId: school.id, route } });
    await tell(
      memberId,
      `You are verified at ${school.name}`,
      'You now have no timer, and can use secure questions.',
    );
    return id;
  });
}

export async function declineTeacher(school: School, memberId: number, actorId: number): Promise<void> {
  await savePlace(school.id, memberId, { status: 'Declined', wasRefused: true });
  await closeVerification(memberId, { isDeclined: true, note: '' });
  await audit('teacher.declined', { actorId, memberId, details: { schoolId: school.id } });
  await tell(memberId, `${school.name} declined your request`, 'You can still run your own classes.');
}

export async function removeTeacher(
  school: School,
  memberId: number,
  successorOf: (classroomId: number) => number,
  actorId: number,
): Promise<void> {
  await savePlace(school.id, memberId, {
    status: 'Removed',
    wasRefused: true,
    isAdmin: false,
    departmentId: null,
  });
  await db().updateTable('departments').set({ headId: null }).where('headId', '=', memberId).execute();
  await leaveSchoolClasses(school.id, memberId, successorOf, actorId);
  await unverifyTeacher(memberId);
  await audit('teacher.removed', { actorId, memberId, details: { schoolId: school.id } });
  await tell(
    memberId,
    `You are no longer a teacher at ${school.name}`,
    'Its classes stay with the school. If you have a plan of your own, it carries on until you stop it.',
  );
}

export async function savePlace(
  schoolId: number,
  memberId: number,
  changes: Pick<TeacherRow, 'status'> & Partial<Pick<TeacherRow, 'wasRefused' | 'isAdmin' | 'departmentId'>>,
): Promise<number> {
  const changed = { ...changes, changedAt: now() };
  const { id } = await db()
    .insertInto('schoolTeachers')
    .values({ schoolId, memberId, firstName: '', surname: '', ...changed })
    .onConflict((clash) => clash.columns(['memberId', 'schoolId']).doUpdateSet(changed))
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** A school that refused them before keeps its record of that. */
export async function withdrawRequests(memberId: number): Promise<void> {
  const isAsking = sql<boolean>`(member_id = ${memberId} and status = 'Pending')`;
  await db().deleteFrom('schoolTeachers').where(isAsking).where('wasRefused', '=', false).execute();
  await db().updateTable('schoolTeachers').set({ status: 'Declined' }).where(isAsking).execute();
}

/** Any decision deletes the photo. */
export async function closeVerification(
  memberId: number,
  outcome: { isDeclined: boolean; note: string },
): Promise<void> {
  await db()
    .updateTable('verifications')
    .set({ ...outcome, photo: null, submittedAt: null })
    .where('memberId', '=', memberId)
    .execute();
}

export function tell(memberId: number, title: string, detail: string): Promise<void> {
  return notify([memberId], { topic: 'verification', title, detail, url: verificationUrl });
}

/** The classes that an import made for this invitation. Their caretaker steps down for the first to come. */
export async function handOverClasses(invitationId: number, memberId: number): Promise<void> {
  const isWaiting = sql<boolean>`${invitationId} = any(waiting_for)`;
  const waiting = await db()
    .selectFrom('importedClasses')
    .select(['classroomId', 'caretakerId'])
    .where(isWaiting)
    .orderBy('classroomId')
    .execute();
  for (const { classroomId, caretakerId } of waiting)
    await addToTeam(classroomId, memberId, caretakerId, memberId);
  await db()
    .updateTable('importedClasses')
    .set({ caretakerId: null, waitingFor: sql`array_remove(waiting_for, ${invitationId})` })
    .where(isWaiting)
    .execute();
}

/** However they got in, an invitation to an address that they have confirmed is now answered. */
async function takeInvitations(
  schoolId: number,
  memberId: number,
): Promise<Pick<TeacherRow, 'id' | 'isAdmin'>[]> {
  const emails = await confirmedEmailsOf(memberId);
  return db()
    .deleteFrom('schoolTeachers')
    .where('schoolId', '=', schoolId)
    .where('memberId', 'is', null)
    .where(sql<boolean>`email = any(${emails})`)
    .returning(['id', 'isAdmin'])
    .execute();
}
