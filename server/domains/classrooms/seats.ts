import { claimSeats, claimsOn, seatsOf } from '#server/domains/access/index.ts';
import { db, isAnyOf } from '#server/platform/db/index.ts';
import type { Seating } from '#shared/classrooms/seats-api.ts';
import { groupBy, unique } from '#shared/kit/lists.ts';
import { bySurname, toldApart } from '#shared/members/names.ts';
import { isRunning, leadOwnerId } from './taught-classrooms.ts';

interface Place {
  memberId: number;
  firstName: string;
  surname: string;
  studentId: string | null;
  classroomName: string;
}

/** Call it after any change to a class's students, owners or state. `formerOwnerIds` no longer own it. */
export async function reseat(classroomIds: number[], formerOwnerIds: number[] = []): Promise<void> {
  const owners = await db()
    .selectFrom('classroomTeachers')
    .select('memberId')
    .where(isAnyOf('classroomId', classroomIds))
    .where('accessType', '=', 'owner')
    .orderBy('memberId', 'desc')
    .execute();
  // A former owner's seats are freed first, or their students would still count as seated.
  for (const ownerId of unique([...formerOwnerIds, ...owners.map(({ memberId }) => memberId)]))
    await claimSeats(ownerId, async () =>
      unique((await placesWith(ownerId)).map(({ memberId }) => memberId)),
    );
}

/** Leaves out those with other access, who need no seat. */
export async function seatingOf(ownerId: number): Promise<Seating> {
  const placesOf = groupBy(await placesWith(ownerId), 'memberId');
  const students = (await claimsOn(ownerId))
    .filter(({ isCovered }) => !isCovered)
    .flatMap(({ memberId: id, isSeated }) => {
      const places = placesOf(id);
      return places.slice(0, 1).map((first) => ({
        ...first,
        id,
        isSeated,
        classes: places.map(({ classroomName }) => classroomName),
      }));
    });
  return {
    seats: (await seatsOf({ ownerId, schoolId: null })).totalSeats,
    students: toldApart(students.sort(bySurname)),
  };
}

/** Those who joined first come first. */
function placesWith(ownerId: number): Promise<Place[]> {
  return db()
    .selectFrom('classroomTeachers')
    .innerJoin('classrooms', 'classrooms.id', 'classroomTeachers.classroomId')
    .innerJoin('classroomStudents as entry', 'entry.classroomId', 'classrooms.id')
    .select([
      'entry.memberId',
      'firstName',
      'surname',
      'schoolStudentId as studentId',
      'name as classroomName',
    ])
    .where('classroomTeachers.memberId', '=', ownerId)
    .where(leadOwnerId, '=', ownerId)
    .where(isRunning)
    .orderBy('joinedAt')
    .orderBy('entry.memberId')
    .execute();
}
