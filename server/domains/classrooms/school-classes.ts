// What a school does to its classes. The caller has decided that it may.
import { sql } from 'kysely';
import { audit } from '#server/platform/audit.ts';
import { now } from '#server/platform/clock.ts';
import { db, isAnyOf } from '#server/platform/db/index.ts';
import { classroomUrl } from '#shared/classrooms/urls.ts';
import { unusedJoinCode } from './classrooms.ts';
import { invite, type Invitee } from './invitations.ts';
import { teacherIdsOf, tellOfPlace } from './news.ts';
import { record } from './record.ts';
import { enrol, lockRoster, type RosterEntry, studentIdsOf } from './roster.ts';
import { reseat } from './seats.ts';
import { teacherName } from './student-classes.ts';
import { isRunning, leadOwnerId, standardIds } from './taught-classrooms.ts';
import { changingTeam, storeAccess } from './teachers/team.ts';

export interface SchoolClassroom {
  id: number;
  name: string;
  ownerId: number | null;
  teacherName: string;
  standardIds: number[];
  studentIds: number[];
}

interface Enrolment {
  classroomId: number;
  entries: RosterEntry[];
  /** Those who have still to accept the school's invitation. */
  invitees: Invitee[];
}

const owner = { accessType: 'owner', endsAt: null } as const;

/** The running ones, by name. */
export function classesInSchool(schoolId: number): Promise<SchoolClassroom[]> {
  return db()
    .selectFrom('classrooms')
    .select(['id', 'name', leadOwnerId.as('ownerId'), teacherName, standardIds])
    .select(
      sql<number[]>`array(select member_id from classroom_students where classroom_id = classrooms.id)`.as(
        'studentIds',
      ),
    )
    .where('schoolId', '=', schoolId)
    .where(isRunning)
    .orderBy('name')
    .orderBy('id')
    .execute();
}

/** The running classes that a teacher made before they were verified become their school's. */
export async function adoptClasses(schoolId: number, teacherId: number): Promise<void> {
  await db()
    .updateTable('classrooms')
    .set({ schoolId })
    .where('schoolId', 'is', null)
    .where(isRunning)
    .where(leadOwnerId, '=', teacherId)
    .execute();
}

/** The first teacher owns it, and the others edit it. */
export async function makeSchoolClass(
  schoolId: number,
  name: string,
  teacherIds: number[],
  actorId: number,
): Promise<number> {
  const { id } = await db()
    .insertInto('classrooms')
    .values({ name, schoolId, joinCode: await unusedJoinCode(), createdAt: now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  const team = teacherIds.map((memberId, index) => ({
    classroomId: id,
    memberId,
    accessType: index === 0 ? ('owner' as const) : ('editor' as const),
  }));
  await db().insertInto('classroomTeachers').values(team).execute();
  await record({ id, teacherId: actorId }, 'created');
  return id;
}

/** Seats come last and once for each owner, so that no roster's lock is taken after a seat's. */
export async function enrolInClasses(enrolments: Enrolment[], actorId: number): Promise<void> {
  const changedIds: number[] = [];
  for (const { classroomId, entries, invitees } of enrolments) {
    if ((await enrol(classroomId, entries, actorId)).length > 0) changedIds.push(classroomId);
    await invite(classroomId, invitees);
  }
  await reseat(changedIds);
}

/** Answers the invitations to a school's classes that went with its own. */
export async function joinSchoolClasses(schoolId: number, entry: RosterEntry): Promise<void> {
  const invitations = await db()
    .deleteFrom('classroomInvitations')
    .where(
      'classroomId',
      'in',
      db().selectFrom('classrooms').select('id').where('schoolId', '=', schoolId).where(isRunning),
    )
    .where(sql<boolean>`(member_id = ${entry.memberId} or email = ${entry.email})`)
    .returning('classroomId')
    .execute();
  await enrolInClasses(
    invitations.map(({ classroomId }) => ({ classroomId, entries: [entry], invitees: [] })),
    entry.memberId,
  );
}

/** A newcomer to a class's team. With `replacedId` they own it in that teacher's place. */
export function addToTeam(
  classroomId: number,
  teacherId: number,
  replacedId: number | null,
  actorId: number,
): Promise<void> {
  return changingTeam(classroomId, async () => {
    if ((await studentIdsOf(classroomId)).includes(teacherId)) return;
    const isOwner = (await teacherIdsOf(classroomId, 'owners')).includes(teacherId);
    if (!isOwner)
      await storeAccess(classroomId, teacherId, replacedId ? owner : { ...owner, accessType: 'editor' });
    if (replacedId && replacedId !== teacherId) await endAccess(classroomId, replacedId);
    await record({ id: classroomId, teacherId: actorId }, 'access-given', { memberId: teacherId });
  });
}

/** It reaches archived and removed classes too, since those also show students' work. */
export async function leaveSchoolClasses(
  schoolId: number,
  teacherId: number,
  successorOf: (classroomId: number) => number,
  actorId: number,
): Promise<void> {
  const classes = await db()
    .selectFrom('classrooms')
    .innerJoin('classroomTeachers', 'classroomTeachers.classroomId', 'classrooms.id')
    .select(['id', 'name', 'accessType', isRunning.as('isRunning')])
    .where('schoolId', '=', schoolId)
    .where('memberId', '=', teacherId)
    .orderBy('id')
    .execute();
  for (const { id, name, accessType, isRunning: isInUse } of classes) {
    await changingTeam(id, async () => {
      if (accessType === 'owner') await storeAccess(id, successorOf(id), owner);
      await endAccess(id, teacherId);
      await record({ id, teacherId: actorId }, 'teacher-removed', { memberId: teacherId });
    });
    if (accessType === 'owner' && isInUse)
      await tellOfPlace([successorOf(id)], id, {
        title: `You are now an owner of ${name}`,
        detail: 'Its teacher has left the school.',
        url: classroomUrl(id),
      });
  }
}

export async function archiveClasses(classroomIds: number[], actorId: number): Promise<void> {
  for (const id of classroomIds) await lockRoster(id);
  await db()
    .updateTable('classrooms')
    .set({ archivedAt: now() })
    .where(isAnyOf('id', classroomIds))
    .execute();
  await audit(
    'classroom.archived',
    ...classroomIds.map((classroomId) => ({ actorId, details: { classroomId } })),
  );
  await reseat(classroomIds);
}

async function endAccess(classroomId: number, teacherId: number): Promise<void> {
  await db()
    .deleteFrom('classroomTeachers')
    .where('classroomId', '=', classroomId)
    .where('memberId', '=', teacherId)
    .execute();
}
