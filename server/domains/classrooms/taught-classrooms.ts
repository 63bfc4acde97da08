import { type Selectable, sql, type SqlBool, type Expression } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { catalogue } from '#server/domains/curriculum/index.ts';
import { now } from '#server/platform/clock.ts';
import { compiledOnce } from '#server/platform/db/compiled-once.ts';
import { db } from '#server/platform/db/index.ts';
import { hasModel } from '#server/platform/gateways/model.ts';
import type { AccessType, Classroom } from '#shared/classrooms/schemas.ts';
import {
  hasLessons,
  inStudyOrder,
  standardLabel,
  type StandardOutline,
  subjectLabel,
} from '#shared/curriculum/outline.ts';
import { conflict, forbidden, notFound, orNotFound } from '#shared/kit/errors.ts';
import { formatCode } from '#shared/kit/short-code.ts';
import { headOf } from './school-records.ts';

/** A class as one of its teachers holds it. */
export interface TaughtClassroom extends Selectable<Tables['classrooms']> {
  teacherId: number;
  accessType: AccessType;
  accessEndsAt: Date | null;
  ownerId: number | null;
  standardIds: number[];
  hiddenStandardIds: number[];
  studentCount: number;
  requestCount: number;
  accessRequestCount: number;
}

export const standardIds = sql<number[]>`
  array(select standard_id from classroom_standards where classroom_id = classrooms.id)`.as('standardIds');

/** Of several owners, the one whose seats the class draws on and whose name students see. */
export const leadOwnerId = sql<number | null>`(
  select min(member_id) from classroom_teachers as owners where owners.classroom_id = classrooms.id and owners.access_type = 'owner')`;

export const isRunning = sql<boolean>`(classrooms.archived_at is null and classrooms.removed_at is null)`;

/** A reliever's row stays after their last day, and counts for nothing. */
export function hasAccessAt(moment: Date): Expression<SqlBool> {
  return sql`(classroom_teachers.ends_at is null or classroom_teachers.ends_at > ${moment})`;
}

const classColumns = [
  standardIds,
  leadOwnerId.as('ownerId'),
  sql<
    number[]
  >`array(select standard_id from classroom_standards where classroom_id = classrooms.id and not is_in_insights)`.as(
    'hiddenStandardIds',
  ),
  sql<number>`(select count(*)::integer from classroom_students where classroom_id = classrooms.id)`.as(
    'studentCount',
  ),
  sql<number>`(select count(*)::integer from classroom_requests where classroom_id = classrooms.id and declined_at is null)`.as(
    'requestCount',
  ),
  sql<number>`(select count(*)::integer from access_requests where classroom_id = classrooms.id)`.as(
    'accessRequestCount',
  ),
] as const;

const readTaught = compiledOnce(
  ({ teacherId, onlyId, moment }: { teacherId: number; onlyId: number | null; moment: Date }) =>
    db()
      .selectFrom('classrooms')
      .innerJoin('classroomTeachers', 'classroomTeachers.classroomId', 'classrooms.id')
      .selectAll('classrooms')
      .select(['memberId as teacherId', 'accessType', 'endsAt as accessEndsAt', ...classColumns])
      .where('memberId', '=', teacherId)
      .where(sql<boolean>`classroom_id = coalesce(${onlyId}, classroom_id)`)
      .where(hasAccessAt(moment))
      .where('removedAt', 'is', null)
      .orderBy('name')
      .orderBy('id'),
);

export async function taughtClassrooms(
  teacherId: number,
  onlyId: number | null = null,
): Promise<TaughtClassroom[]> {
  return (await readTaught({ teacherId, onlyId, moment: now() })).rows;
}

export async function taughtClassroom(teacherId: number, id: number): Promise<TaughtClassroom> {
  return (await taughtClassrooms(teacherId, id))[0] ?? headedClassroom(teacherId, id);
}

async function headedClassroom(teacherId: number, id: number): Promise<TaughtClassroom> {
  if ((await headOf(id)) !== teacherId) throw notFound();
  const found = await db()
    .selectFrom('classrooms')
    .selectAll()
    .select(classColumns)
    .where('id', '=', id)
    .where('removedAt', 'is', null)
    .executeTakeFirst();
  return { ...orNotFound(found), teacherId, accessType: 'viewer', accessEndsAt: null };
}

export function isEditable({ accessType, archivedAt }: TaughtClassroom): boolean {
  return accessType !== 'viewer' && archivedAt === null;
}

export function checkEditable(classroom: TaughtClassroom): TaughtClassroom {
  if (classroom.accessType === 'viewer') throw forbidden('You can look at this class, but not change it.');
  if (classroom.archivedAt)
    throw conflict(`${classroom.name} is archived. Its owner can bring it back under Settings.`);
  return classroom;
}

/** For a call that names classes in its fields. It refuses as a policy would. */
export async function editedClassrooms(teacherId: number, ids: number[]): Promise<TaughtClassroom[]> {
  const taught = await taughtClassrooms(teacherId);
  return [...new Set(ids)].map((id) =>
    checkEditable(orNotFound(taught.find((classroom) => classroom.id === id))),
  );
}

export function standardsOf(classroom: { standardIds: number[] }): StandardOutline[] {
  return inStudyOrder(classroom.standardIds.flatMap((id) => catalogue().standardsById.get(id) ?? []));
}

/** A teacher sees a student's work only in the class's own standards. */
export function standardIn(classroom: TaughtClassroom, standardId: number): StandardOutline {
  return orNotFound(standardsOf(classroom).find(({ id }) => id === standardId));
}

export function describe(classroom: TaughtClassroom): Classroom {
  const subject = catalogue().subjectsById.get(classroom.subjectId ?? 0);
  const standardsInfo = standardsOf(classroom).map((standard) => ({
    ID: standard.id,
    label: standardLabel(standard),
    title: standard.title,
    number: standard.number,
    hasLessons: hasLessons(standard),
    isInInsights: hasLessons(standard) && !classroom.hiddenStandardIds.includes(standard.id),
  }));
  const shownIds = standardsInfo.filter(({ isInInsights }) => isInInsights).map(({ ID }) => ID);
  return {
    Id: classroom.id,
    classroomName: classroom.name,
    subjectAreaId: classroom.subjectId,
    subjectAreaName: subject ? subjectLabel(subject) : null,
    joinCode: formatCode(classroom.joinCode),
    isJoinOpen: classroom.isJoinOpen && !classroom.archivedAt,
    acceptsAutomatically: classroom.acceptsAutomatically,
    allowsTutor: classroom.allowsTutor,
    hasAiTutor: hasModel(),
    isArchived: classroom.archivedAt !== null,
    accessType: classroom.accessType,
    accessEndsAt: classroom.accessEndsAt?.toISOString() ?? null,
    studentCount: classroom.studentCount,
    requestCount: classroom.requestCount,
    accessRequestCount: classroom.accessType === 'owner' ? classroom.accessRequestCount : 0,
    activeStandardId: shownIds.find((id) => id === classroom.activeStandardId) ?? shownIds[0] ?? null,
    standardsInfo,
  };
}

export async function reread({
  id,
  teacherId,
}: Pick<TaughtClassroom, 'id' | 'teacherId'>): Promise<Classroom> {
  return describe(await taughtClassroom(teacherId, id));
}
