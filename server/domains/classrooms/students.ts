import { type GrantSource, liveGrantsOf } from '#server/domains/access/index.ts';
import {
  mailPasswordReset,
  reissueSignInCode,
  type Slip,
  unusedSlips,
  verifiedSchoolId,
} from '#server/domains/members/index.ts';
import { audit } from '#server/platform/audit.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { Student } from '#shared/classrooms/schemas.ts';
import { forbidden, orNotFound } from '#shared/kit/errors.ts';
import { groupBy } from '#shared/kit/lists.ts';
import { bySurname } from '#shared/members/names.ts';
import { tellOfPlace } from './news.ts';
import { checkStudents, lockRoster, removeFromRoster } from './roster.ts';
import { type TaughtClassroom, taughtClassrooms } from './taught-classrooms.ts';

/** The class's students as this teacher may see them. The username is only for those who may issue a slip, or could until the account was claimed. */
export async function studentsOf(classroom: TaughtClassroom): Promise<Student[]> {
  const rows = await db()
    .selectFrom('classroomStudents as entry')
    .innerJoin('members', 'members.id', 'entry.memberId')
    .leftJoin('managedAccountOrigins as origin', 'origin.memberId', 'members.id')
    .select(['members.id', 'entry.firstName', 'surname', 'email', 'schoolStudentId as studentId'])
    .select(['isManaged', 'username', 'origin.classroomId as originId'])
    .where('entry.classroomId', '=', classroom.id)
    .execute();
  const waiting = new Set((await unusedSlips(rows.map(({ id }) => id))).map(({ memberId }) => memberId));
  const mayIssueSlip = await slipRule(classroom);
  const grantsOf = groupBy(await liveGrantsOf(rows.map(({ id }) => id)), 'memberId');
  return rows.sort(bySurname).map(({ isManaged, username, originId, ...student }) => ({
    ...student,
    invoiceStatus: invoiceStatusOf(grantsOf(student.id).map(({ source }) => source)),
    account: isManaged ? (waiting.has(student.id) ? 'slip-waiting' : 'managed') : 'own',
    username: mayIssueSlip(originId) ? username : null,
  }));
}

export function removeStudents(classroom: TaughtClassroom, studentIds: number[]): Promise<void> {
  return transaction(async () => {
    await lockRoster(classroom.id);
    await removeFromRoster(classroom.id, await checkStudents(classroom.id, studentIds), classroom.teacherId);
    await tellOfPlace(studentIds, classroom.id, {
      title: `You are no longer in ${classroom.name}`,
      detail: 'All your work is kept.',
      url: '/classes',
    });
  });
}

function invoiceStatusOf(sources: GrantSource[]): Student['invoiceStatus'] {
  if (sources.includes('licence')) return 'licence';
  if (sources.includes('seat')) return 'seat';
  return sources.length > 0 ? 'own-plan' : 'free';
}

/** Whoever reads a slip could sign in with it, so showing one is audited. */
export async function slipsToPrint(
  classroom: TaughtClassroom,
  onlyStudentId?: number,
): Promise<(Student & Slip)[]> {
  const students = (await studentsOf(classroom)).filter(
    ({ id, username }) => username !== null && id === (onlyStudentId ?? id),
  );
  const slips = await unusedSlips(students.map(({ id }) => id));
  await audit(
    'sign-in-code.shown',
    ...slips.map(({ memberId }) => ({ actorId: classroom.teacherId, memberId })),
  );
  return students.flatMap((student) =>
    slips.filter(({ memberId }) => memberId === student.id).map((slip) => ({ ...student, ...slip })),
  );
}

export async function resetStudentPassword(
  classroom: TaughtClassroom,
  studentId: number,
): Promise<{ slip: Slip | null }> {
  const student = orNotFound((await studentsOf(classroom)).find(({ id }) => id === studentId));
  if (student.account === 'own') {
    await transaction(async () => {
      await mailPasswordReset(student.id);
      await audit('password.reset-mailed', { actorId: classroom.teacherId, memberId: student.id });
    });
    return { slip: null };
  }
  if (student.username === null) {
    throw forbidden("Another class made this student's account. Ask its teacher for a new sign-in slip.");
  }
  return { slip: orNotFound(await reissueSignInCode(student.id, classroom.teacherId)) };
}

/** Slips are for editors of the class that made the account, and for verified teachers of its other classes. */
async function slipRule({
  teacherId,
  accessType,
}: TaughtClassroom): Promise<(originId: number | null) => boolean> {
  if (accessType === 'viewer') return () => false;
  if ((await verifiedSchoolId(teacherId)) !== null) return () => true;
  const edited = (await taughtClassrooms(teacherId)).filter((taught) => taught.accessType !== 'viewer');
  return (originId) => edited.some(({ id }) => id === originId);
}
