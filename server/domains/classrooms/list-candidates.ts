import { holdersOf, verifiedSchoolId } from '#server/domains/members/index.ts';
import { db, isAnyOf } from '#server/platform/db/index.ts';
import type { ListedStudent } from './class-list/index.ts';
import type { Candidates, KnownStudent } from './list-matching.ts';
import { teacherIdsOf } from './news.ts';
import { studentsOnRoll } from './school-records.ts';
import { isRunning, type TaughtClassroom, taughtClassrooms } from './taught-classrooms.ts';

export async function findCandidates(
  classroom: TaughtClassroom,
  listed: ListedStudent[],
): Promise<Candidates> {
  const inClass = await studentsIn([classroom.id]);
  const schoolId = await verifiedSchoolId(classroom.teacherId);
  const edited = (await taughtClassrooms(classroom.teacherId)).filter(
    ({ accessType }) => accessType !== 'viewer',
  );
  const isElsewhere = ({ memberId }: KnownStudent): boolean =>
    !inClass.some((present) => present.memberId === memberId);
  return {
    inClass,
    inSchool:
      schoolId === null ? [] : [...(await studentsInSchool(schoolId)), ...(await studentsOnRoll(schoolId))],
    inOwnClasses: (await studentsIn(edited.map(({ id }) => id))).filter(
      (known) => known.isManaged && isElsewhere(known),
    ),
    addressHolders: await holdersOf(listed.flatMap(({ email }) => email ?? [])),
    invited: await db()
      .selectFrom('classroomInvitations')
      .select(['memberId', 'firstName', 'surname', 'email', 'schoolStudentId as studentId'])
      .where('classroomId', '=', classroom.id)
      .execute(),
    teacherIds: await teacherIdsOf(classroom.id),
  };
}

export async function studentsInSchool(
  schoolId: number,
  { isRunningOnly = false } = {},
): Promise<KnownStudent[]> {
  const classes = db().selectFrom('classrooms').select('id').where('schoolId', '=', schoolId);
  return studentsIn(
    (await (isRunningOnly ? classes.where(isRunning) : classes).execute()).map(({ id }) => id),
  );
}

function studentsIn(classroomIds: number[]): Promise<KnownStudent[]> {
  return db()
    .selectFrom('classroomStudents as entry')
    .innerJoin('members', 'members.id', 'entry.memberId')
    .innerJoin('classrooms', 'classrooms.id', 'entry.classroomId')
    .select([
      'memberId',
      'entry.firstName',
      'surname',
      'email',
      'schoolStudentId as studentId',
      'isManaged',
      'name as classroomName',
    ])
    .where(isAnyOf('classroomId', classroomIds))
    .orderBy('memberId')
    .execute();
}
