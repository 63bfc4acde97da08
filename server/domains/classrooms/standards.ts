import { catalogue, standardFor } from '#server/domains/curriculum/index.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { Classroom } from '#shared/classrooms/schemas.ts';
import { invalid } from '#shared/kit/errors.ts';
import { unique } from '#shared/kit/lists.ts';
import { record } from './record.ts';
import { editedClassrooms, reread, standardIn, type TaughtClassroom } from './taught-classrooms.ts';

/** A class without a subject area takes the one given. */
export function addStandards(
  classroom: TaughtClassroom,
  standardIds: number[],
  subjectId?: number,
): Promise<Classroom> {
  return transaction(async () => {
    checkSubjectArea(subjectId);
    await insertStandards(classroom, standardIds);
    if (classroom.subjectId === null && subjectId)
      await db().updateTable('classrooms').set({ subjectId }).where('id', '=', classroom.id).execute();
    // More standards show the teacher more of each student's work.
    await record(classroom, 'standards-added', { standardIds: standardIds.join() });
    return reread(classroom);
  });
}

export function addStandardToClasses(
  teacherId: number,
  standardId: number,
  classroomIds: number[],
): Promise<void> {
  return transaction(async () => {
    const classrooms = await editedClassrooms(teacherId, classroomIds);
    const standard = await standardFor(teacherId, standardId);
    if (!standard) throw invalid({ standardID: 'Choose a standard from the list.' });
    for (const classroom of classrooms) await addStandards(classroom, [standard.id], standard.subjectLevelId);
  });
}

export function removeStandard(classroom: TaughtClassroom, standardId: number): Promise<Classroom> {
  return transaction(async () => {
    await db()
      .deleteFrom('classroomStandards')
      .where('classroomId', '=', classroom.id)
      .where('standardId', '=', standardIn(classroom, standardId).id)
      .execute();
    await record(classroom, 'standard-removed', { standardId });
    return reread(classroom);
  });
}

export async function showInInsights(
  classroom: TaughtClassroom,
  standardId: number,
  isInInsights: boolean,
): Promise<Classroom> {
  await db()
    .updateTable('classroomStandards')
    .set({ isInInsights })
    .where('classroomId', '=', classroom.id)
    .where('standardId', '=', standardIn(classroom, standardId).id)
    .execute();
  return reread(classroom);
}

export function openInsightsOn(classroom: TaughtClassroom, standardId: number): Promise<Classroom> {
  return transaction(async () => {
    const activeStandardId = standardIn(classroom, standardId).id;
    await db().updateTable('classrooms').set({ activeStandardId }).where('id', '=', classroom.id).execute();
    return showInInsights(classroom, standardId, true);
  });
}

export async function insertStandards(
  { id: classroomId, teacherId }: Pick<TaughtClassroom, 'id' | 'teacherId'>,
  standardIds: number[],
): Promise<void> {
  if (standardIds.length === 0) return;
  for (const id of standardIds)
    if (!(await standardFor(teacherId, id))) throw invalid({ standards: 'Choose standards from the list.' });
  await db()
    .insertInto('classroomStandards')
    .values(unique(standardIds).map((standardId) => ({ classroomId, standardId })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function checkSubjectArea(subjectId: number | undefined): void {
  if (subjectId !== undefined && !catalogue().subjectsById.has(subjectId)) {
    throw invalid({ subjectAreaId: 'Choose a subject from the list.' });
  }
}
