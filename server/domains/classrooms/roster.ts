import { sql } from 'kysely';
import { withdrawNews } from '#server/domains/notifications/index.ts';
import { audit } from '#server/platform/audit.ts';
import { now } from '#server/platform/clock.ts';
import { compiledOnce } from '#server/platform/db/compiled-once.ts';
import { db, isAnyOf, lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import { conflict, notFound } from '#shared/kit/errors.ts';
import { limits } from '#shared/kit/limits.ts';
import { unique } from '#shared/kit/lists.ts';
import { bySurname, type Named, toldApart } from '#shared/members/names.ts';
import { reseat } from './seats.ts';
import { catchUp } from './tasks/assignments.ts';
import { topicOf } from './tasks/tasks.ts';

/** The class's own record of a student: what the teacher typed, or what the student gave by joining. */
export interface RosterEntry extends Named {
  memberId: number;
  email: string | null;
  studentId: string | null;
}

export async function studentIdsOf(classroomId: number): Promise<number[]> {
  const rows = await db()
    .selectFrom('classroomStudents')
    .select('memberId')
    .where('classroomId', '=', classroomId)
    .execute();
  return rows.map(({ memberId }) => memberId);
}

const readPlace = compiledOnce(({ classroomId, memberId }: { classroomId: number; memberId: number }) =>
  db()
    .selectFrom('classroomStudents')
    .innerJoin('classrooms', 'classrooms.id', 'classroomId')
    .select('memberId')
    .where('classroomId', '=', classroomId)
    .where('memberId', '=', memberId)
    .where('removedAt', 'is', null),
);

export async function isStudentOf(classroomId: number, memberId: number): Promise<boolean> {
  return (await readPlace({ classroomId, memberId })).rows.length > 0;
}

const readRoster = compiledOnce(({ classroomId }: { classroomId: number }) =>
  db()
    .selectFrom('classroomStudents')
    .select(['memberId as id', 'firstName', 'surname', 'schoolStudentId as studentId'])
    .where('classroomId', '=', classroomId)
    .orderBy('memberId'),
);

/** By surname, each with a name that tells namesakes apart. */
export async function rosterOf(
  classroomId: number,
): Promise<(Named & { id: number; name: string; studentId: string | null })[]> {
  return toldApart((await readRoster({ classroomId })).rows.sort(bySurname));
}

/** Returns the ids without repeats, or refuses if any is not a student of the class. */
export async function checkStudents(classroomId: number, studentIds: number[]): Promise<number[]> {
  const present = new Set(await studentIdsOf(classroomId));
  if (!studentIds.every((id) => present.has(id))) throw notFound('That student is not in this class.');
  return unique(studentIds);
}

/** Take this before deciding who is in a class, or whether it has room. */
export function lockRoster(classroomId: number): Promise<void> {
  return lockUntilCommit(`roster:${classroomId}`);
}

export function checkRoom(size: number): void {
  if (size > limits.classSize)
    throw conflict(`A class can hold at most ${limits.classSize} students. This would make ${size}.`);
}

/** For a student who is already there, it only fills in what the class did not know. Returns those who are new. */
export function addToRoster(classroomId: number, entries: RosterEntry[], actorId: number): Promise<number[]> {
  return transaction(async () => {
    const arrivals = await enrol(classroomId, entries, actorId);
    if (entries.length > 0) await reseat([classroomId]);
    return arrivals;
  });
}

/** The same, for a caller that reseats afterwards. */
export async function enrol(classroomId: number, entries: RosterEntry[], actorId: number): Promise<number[]> {
  if (entries.length === 0) return [];
  return transaction(async () => {
    await lockRoster(classroomId);
    const present = new Set(await studentIdsOf(classroomId));
    const arrivals = entries.map(({ memberId }) => memberId).filter((memberId) => !present.has(memberId));
    checkRoom(present.size + arrivals.length);
    await storeEntries(classroomId, entries);
    for (const table of ['classroomRequests', 'classroomInvitations'] as const) {
      await db()
        .deleteFrom(table)
        .where('classroomId', '=', classroomId)
        .where(isAnyOf('memberId', arrivals))
        .execute();
    }
    await audit(
      'classroom.student-added',
      ...arrivals.map((memberId) => ({ actorId, memberId, details: { classroomId } })),
    );
    await catchUp(classroomId, arrivals);
    return arrivals;
  });
}

/** No learning record goes with them. */
export async function removeFromRoster(
  classroomId: number,
  memberIds: number[],
  actorId: number,
): Promise<void> {
  if (memberIds.length === 0) return;
  await transaction(async () => {
    await lockRoster(classroomId);
    const isLeaving = isAnyOf('memberId', memberIds);
    const groupIds = db().selectFrom('studentGroups').select('id').where('classroomId', '=', classroomId);
    await db()
      .deleteFrom('classroomStudents')
      .where('classroomId', '=', classroomId)
      .where(isLeaving)
      .execute();
    await db().deleteFrom('groupMembers').where('groupId', 'in', groupIds).where(isLeaving).execute();
    await db()
      .deleteFrom('classroomRequests')
      .where((row) =>
        row.or([row('classroomId', '=', classroomId), row('fromClassroomId', '=', classroomId)]),
      )
      .where(isLeaving)
      .execute();
    const tasks = await db()
      .selectFrom('tasks')
      .select('id')
      .where('classroomId', '=', classroomId)
      .execute();
    await withdrawNews(tasks.map(topicOf), memberIds);
    await audit(
      'classroom.student-left',
      ...memberIds.map((memberId) => ({ actorId, memberId, details: { classroomId } })),
    );
    await reseat([classroomId]);
  });
}

async function storeEntries(classroomId: number, entries: RosterEntry[]): Promise<void> {
  const rows = entries.map(({ memberId, firstName, surname, email, studentId }) => ({
    classroomId,
    memberId,
    firstName,
    surname,
    email,
    schoolStudentId: studentId,
    joinedAt: now(),
  }));
  await db()
    .insertInto('classroomStudents')
    .values(rows)
    .onConflict((existing) =>
      existing.columns(['classroomId', 'memberId']).doUpdateSet({
        email: sql`coalesce(classroom_students.email, excluded.email)`,
        schoolStudentId: sql`coalesce(classroom_students.school_student_id, excluded.school_student_id)`,
      }),
    )
    .execute();
}
