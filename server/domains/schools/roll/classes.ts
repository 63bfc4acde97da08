import { sql } from 'kysely';
import {
  addToTeam,
  classesInSchool,
  enrolInClasses,
  makeSchoolClass,
  removeFromRoster,
  rosterOf,
} from '#server/domains/classrooms/index.ts';
import { db, isAnyOf } from '#server/platform/db/index.ts';
import { groupBy } from '#shared/kit/lists.ts';
import { fullName } from '#shared/members/names.ts';
import type { RollPlan } from '#shared/schools/roll-api.ts';
import type { ListedClass } from './list.ts';
import type { Step } from './planning.ts';

export interface ClassStep {
  sourceId: string;
  name: string;
  classroomId: number | undefined;
  teachers: Step[];
  /** Those who are neither in it nor invited to it. */
  arrivals: Step[];
  leaverIds: number[];
}

/** A class that its teacher has archived or removed is left alone. */
export async function planClasses(
  schoolId: number,
  listed: ListedClass[],
  people: Step[],
): Promise<ClassStep[]> {
  if (listed.length === 0) return [];
  const imported = await db()
    .selectFrom('importedClasses')
    .selectAll()
    .where('schoolId', '=', schoolId)
    .execute();
  const classroomIds = new Map(imported.map(({ sourceId, classroomId }) => [sourceId, classroomId]));
  const running = new Map((await classesInSchool(schoolId)).map(({ id, studentIds }) => [id, studentIds]));
  const invitations = await db()
    .selectFrom('classroomInvitations')
    .select(['classroomId', 'memberId', 'email'])
    .where(isAnyOf('classroomId', [...running.keys()]))
    .execute();
  const [invitedTo, stepsOn] = [groupBy(invitations, 'classroomId'), groupBy(people, 'row')];
  return listed.flatMap(({ sourceId, name, studentRows, teacherRows }) => {
    const classroomId = classroomIds.get(sourceId);
    const presentIds = classroomId ? running.get(classroomId) : [];
    if (!presentIds) return [];
    const students = studentRows.flatMap(stepsOn);
    const isInvited = ({ memberId, email }: Step): boolean =>
      invitedTo(classroomId ?? 0).some(
        (other) =>
          (memberId !== null && other.memberId === memberId) ||
          (email !== null && other.email === email.toLowerCase()),
      );
    const arrivals = students.filter(
      (student) => !presentIds.includes(student.memberId ?? 0) && (student.isIn || !isInvited(student)),
    );
    const leaverIds = presentIds.filter((id) => !students.some(({ memberId }) => memberId === id));
    return { sourceId, name, classroomId, arrivals, leaverIds, teachers: teacherRows.flatMap(stepsOn) };
  });
}

export async function describeClasses(
  steps: ClassStep[],
): Promise<Pick<RollPlan, 'classes' | 'classLeavers'>> {
  const classLeavers: RollPlan['classLeavers'] = [];
  for (const { classroomId = 0, name: classroomName, leaverIds } of steps.filter(
    (step) => step.leaverIds.length > 0,
  )) {
    const leavers = (await rosterOf(classroomId)).filter(({ id }) => leaverIds.includes(id));
    classLeavers.push(
      ...leavers.map(({ id, name }) => ({ key: keyOf(classroomId, id), name, classroomName })),
    );
  }
  const classes = steps.map(({ name, classroomId, arrivals, teachers }) => ({
    name,
    isNew: !classroomId,
    arrivals: arrivals.length,
    teachers: teachers.map(fullName),
  }));
  return { classes, classLeavers };
}

/** An import sets a class's teachers when it makes it. After that they are its owner's business, unless it is still with its caretaker. */
export async function importClasses(
  schoolId: number,
  steps: ClassStep[],
  leaverKeys: Set<string>,
  actorId: number,
): Promise<void> {
  const enrolments: Parameters<typeof enrolInClasses>[0] = [];
  for (const step of steps) {
    const classroomId = step.classroomId ?? (await makeClass(schoolId, step, actorId));
    if (step.classroomId) await relieveCaretaker(classroomId, step, actorId);
    await removeFromRoster(
      classroomId,
      step.leaverIds.filter((id) => leaverKeys.has(keyOf(classroomId, id))),
      actorId,
    );
    const entries = step.arrivals.flatMap(({ memberId, isIn, ...student }) =>
      memberId && isIn ? { ...student, memberId } : [],
    );
    enrolments.push({ classroomId, entries, invitees: step.arrivals.filter(({ isIn }) => !isIn) });
  }
  await enrolInClasses(enrolments, actorId);
}

async function makeClass(
  schoolId: number,
  { sourceId, name, teachers }: ClassStep,
  actorId: number,
): Promise<number> {
  const { presentIds, waitingFor } = teamOf(teachers);
  const caretakerId = presentIds.length === 0 ? actorId : null;
  const classroomId = await makeSchoolClass(
    schoolId,
    name,
    caretakerId ? [caretakerId] : presentIds,
    actorId,
  );
  await db()
    .insertInto('importedClasses')
    .values({ schoolId, sourceId, classroomId, waitingFor, caretakerId })
    .execute();
  return classroomId;
}

async function relieveCaretaker(
  classroomId: number,
  { teachers }: ClassStep,
  actorId: number,
): Promise<void> {
  const {
    presentIds: [firstId],
    waitingFor,
  } = teamOf(teachers);
  const isWithCaretaker = sql<boolean>`(classroom_id = ${classroomId} and caretaker_id is not null)`;
  const held = await db()
    .selectFrom('importedClasses')
    .select('caretakerId')
    .where(isWithCaretaker)
    .executeTakeFirst();
  if (!held) return;
  if (firstId) await addToTeam(classroomId, firstId, held.caretakerId, actorId);
  await db()
    .updateTable('importedClasses')
    .set({ waitingFor, caretakerId: firstId ? null : held.caretakerId })
    .where(isWithCaretaker)
    .execute();
}

function teamOf(teachers: Step[]): { presentIds: number[]; waitingFor: number[] } {
  return {
    presentIds: [...new Set(teachers.flatMap(({ memberId }) => memberId ?? []))],
    waitingFor: teachers.flatMap(({ memberId, placeId }) => (memberId ? [] : (placeId ?? []))),
  };
}

function keyOf(classroomId: number, memberId: number): string {
  return `${classroomId}:${memberId}`;
}
