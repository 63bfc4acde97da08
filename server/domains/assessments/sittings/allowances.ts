import { checkStudents, rosterOf, type TaughtClassroom } from '#server/domains/classrooms/index.ts';
import { audit } from '#server/platform/audit.ts';
import { db, isAnyOf, transaction } from '#server/platform/db/index.ts';
import type { Allowance } from '#shared/assessments/sittings-api.ts';
import type { Sitting } from '../records.ts';

export async function allowancesIn(classroomId: number): Promise<Allowance[]> {
  const rateOf = await ratesIn(classroomId);
  return (await rosterOf(classroomId)).map(({ id, name }) => ({
    studentId: id,
    name,
    minutesPerHour: rateOf(id),
  }));
}

/** It applies to sittings that the student has not yet started. */
export function setAllowance(
  classroom: TaughtClassroom,
  studentIds: number[],
  minutesPerHour: number,
): Promise<void> {
  return transaction(async () => {
    const memberIds = await checkStudents(classroom.id, studentIds);
    await db()
      .deleteFrom('timeAllowances')
      .where('classroomId', '=', classroom.id)
      .where(isAnyOf('memberId', memberIds))
      .execute();
    if (minutesPerHour > 0) {
      const rows = memberIds.map((memberId) => ({ classroomId: classroom.id, memberId, minutesPerHour }));
      await db()
        .insertInto('timeAllowances')
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
    await audit(
      'extra-time.set',
      ...memberIds.map((memberId) => ({
        actorId: classroom.teacherId,
        memberId,
        details: { minutesPerHour },
      })),
    );
  });
}

/** Returns how to look up each student's extra minutes in a sitting. */
export async function extraMinutesIn({
  classroomId,
  minutes,
}: Sitting): Promise<(memberId: number) => number> {
  const rateOf = await ratesIn(classroomId ?? 0);
  return (memberId) => Math.ceil((minutes * rateOf(memberId)) / 60);
}

async function ratesIn(classroomId: number): Promise<(memberId: number) => number> {
  const rows = await db()
    .selectFrom('timeAllowances')
    .selectAll()
    .where('classroomId', '=', classroomId)
    .execute();
  return (memberId) => rows.find((row) => row.memberId === memberId)?.minutesPerHour ?? 0;
}
