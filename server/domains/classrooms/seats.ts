import { assignSeats, seatOwnerIds } from '#server/domains/access/index.ts';
import { db } from '#server/platform/db/index.ts';
import { unique } from '#shared/kit/lists.ts';
import { isRunning, leadOwnerId } from './taught-classrooms.ts';

/** Call it after any change to a class's students, owners or state. `formerOwnerIds` no longer own it. */
export async function reseat(classroomId: number, formerOwnerIds: number[] = []): Promise<void> {
  const owners = await db()
    .selectFrom('classroomTeachers')
    .select('memberId')
    .where('classroomId', '=', classroomId)
    .where('accessType', '=', 'owner')
    .execute();
  // A former owner's seats are freed first, or their students would still count as seated.
  await reseatStudentsOf([
    ...formerOwnerIds,
    ...owners.map(({ memberId }) => memberId).sort((first, second) => second - first),
  ]);
}

/** Catches up with what no class saw, such as a student's own plan ending. */
export async function reseatEveryone(): Promise<void> {
  await reseatStudentsOf(await seatOwnerIds());
}

async function reseatStudentsOf(ownerIds: number[]): Promise<void> {
  for (const ownerId of unique(ownerIds)) await assignSeats(ownerId, () => studentsOfOwner(ownerId));
}

/** Those who joined first are seated first. */
async function studentsOfOwner(ownerId: number): Promise<number[]> {
  const rows = await db()
    .selectFrom('classroomTeachers')
    .innerJoin('classrooms', 'classrooms.id', 'classroomTeachers.classroomId')
    .innerJoin('classroomStudents as entry', 'entry.classroomId', 'classrooms.id')
    .select('entry.memberId')
    .where('classroomTeachers.memberId', '=', ownerId)
    .where(leadOwnerId, '=', ownerId)
    .where(isRunning)
    .orderBy('joinedAt')
    .orderBy('entry.memberId')
    .execute();
  return unique(rows.map(({ memberId }) => memberId));
}
