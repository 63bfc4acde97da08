import { sql } from 'kysely';
import { db, transaction } from '#server/platform/db/index.ts';
import type { rosterApi } from '#shared/classrooms/roster-api.ts';
import type { StudentGroup } from '#shared/classrooms/schemas.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { invalid, orNotFound } from '#shared/kit/errors.ts';
import { fold } from '#shared/kit/text.ts';
import { checkStudents, lockRoster } from './roster.ts';
import { catchUp } from './tasks/assignments.ts';

export function groupsOf(classroomId: number): Promise<StudentGroup[]> {
  return db()
    .selectFrom('studentGroups')
    .select([
      'id',
      'name',
      sql<
        number[]
      >`array(select member_id from group_members where group_id = student_groups.id order by 1)`.as(
        'studentIds',
      ),
    ])
    .where('classroomId', '=', classroomId)
    .orderBy('name')
    .execute();
}

export async function groupIn(classroomId: number, groupId: number): Promise<StudentGroup> {
  return orNotFound((await groupsOf(classroomId)).find(({ id }) => id === groupId));
}

/** Students who join a group get its tasks that are not yet due. Those who leave it keep what they were set. */
export function saveGroup(
  classroomId: number,
  { groupId, name, studentIds }: ParsedInputOf<typeof rosterApi.saveGroup>,
): Promise<StudentGroup> {
  return transaction(async () => {
    await lockRoster(classroomId);
    const memberIds = await checkStudents(classroomId, studentIds);
    if (
      (await groupsOf(classroomId)).some((other) => other.id !== groupId && fold(other.name) === fold(name))
    )
      throw invalid({ name: 'The class already has a group with that name.' });
    const { id } = groupId
      ? await groupIn(classroomId, groupId)
      : await db()
          .insertInto('studentGroups')
          .values({ classroomId, name })
          .returning('id')
          .executeTakeFirstOrThrow();
    await db().updateTable('studentGroups').set({ name }).where('id', '=', id).execute();
    await db().deleteFrom('groupMembers').where('groupId', '=', id).execute();
    await db()
      .insertInto('groupMembers')
      .values(memberIds.map((memberId) => ({ groupId: id, memberId })))
      .execute();
    await catchUp(classroomId, memberIds, id);
    return groupIn(classroomId, id);
  });
}

export async function deleteGroup(classroomId: number, groupId: number): Promise<void> {
  const { id } = await groupIn(classroomId, groupId);
  await db().deleteFrom('studentGroups').where('id', '=', id).execute();
}
