import { verifiedSchoolId } from '#server/domains/members/index.ts';
import { now } from '#server/platform/clock.ts';
import { db, lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import { randomToken, shortCode } from '#server/platform/secrets.ts';
import type { classroomsApi } from '#shared/classrooms/api.ts';
import type { Classroom } from '#shared/classrooms/schemas.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { invalid } from '#shared/kit/errors.ts';
import { record } from './record.ts';
import { checkSubjectArea, insertStandards } from './standards.ts';
import { copyTasks } from './tasks/copying.ts';
import { reread, standardsOf, type TaughtClassroom, taughtClassroom } from './taught-classrooms.ts';

type Settings = Partial<
  Pick<TaughtClassroom, 'name' | 'isJoinOpen' | 'acceptsAutomatically' | 'allowsTutor'>
>;

export function createClassroom(
  teacherId: number,
  {
    classroomName,
    subjectAreaId,
    standards,
    copyOf,
    copiesTasks,
  }: ParsedInputOf<typeof classroomsApi.create>,
): Promise<Classroom> {
  return transaction(async () => {
    checkSubjectArea(subjectAreaId);
    const original = copyOf ? await taughtClassroom(teacherId, copyOf) : undefined;
    const { id } = await db()
      .insertInto('classrooms')
      .values({
        name: classroomName,
        subjectId: subjectAreaId ?? original?.subjectId,
        acceptsAutomatically: original?.acceptsAutomatically,
        allowsTutor: original?.allowsTutor,
        schoolId: await verifiedSchoolId(teacherId),
        joinCode: await unusedJoinCode(),
        createdAt: now(),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await db()
      .insertInto('classroomTeachers')
      .values({ classroomId: id, memberId: teacherId, accessType: 'owner' })
      .execute();
    await insertStandards(
      { id, teacherId },
      standards ?? (original ? standardsOf(original).map((each) => each.id) : []),
    );
    if (original && copiesTasks) await copyTasks(original.id, id);
    await record({ id, teacherId }, 'created');
    return reread({ id, teacherId });
  });
}

export function changeSettings(classroom: TaughtClassroom, settings: Settings): Promise<Classroom> {
  return transaction(async () => {
    if (Object.values(settings).every((value) => value === undefined))
      throw invalid({ isJoinOpen: 'Say what to change.' });
    await db().updateTable('classrooms').set(settings).where('id', '=', classroom.id).execute();
    await record(classroom, 'changed', settings);
    return reread(classroom);
  });
}

export function replaceJoinCode(classroom: TaughtClassroom): Promise<Classroom> {
  return transaction(async () => {
    await db()
      .updateTable('classrooms')
      .set({ joinCode: await unusedJoinCode() })
      .where('id', '=', classroom.id)
      .execute();
    await record(classroom, 'join-code-replaced');
    return reread(classroom);
  });
}

export async function unusedJoinCode(): Promise<string> {
  const code = shortCode(randomToken(), 6);
  await lockUntilCommit(`join-code:${code}`);
  const holder = await db()
    .selectFrom('classrooms')
    .select('id')
    .where('joinCode', '=', code)
    .executeTakeFirst();
  return holder ? unusedJoinCode() : code;
}
