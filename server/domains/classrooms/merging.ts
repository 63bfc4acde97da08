import { sql } from 'kysely';
import { db } from '#server/platform/db/index.ts';
import { foldRows, type Merging, preferAbsorbed } from '#server/platform/merging.ts';
import { reseat } from './seats.ts';

const rankOf = (row: string): ReturnType<typeof sql> =>
  sql`(array_position(array['viewer', 'editor', 'owner'], ${sql.ref(`${row}.accessType`)}), coalesce(${sql.ref(`${row}.endsAt`)}, 'infinity'))`;

export const merging: Merging = {
  async combine(merge) {
    await preferAbsorbed(
      merge,
      'classroomTeachers',
      ['classroomId'],
      sql`${rankOf('absorbed')} > ${rankOf('kept')}`,
    );
    await foldRows(
      merge,
      'classroomStudents',
      ['classroomId'],
      sql`email = coalesce(kept.email, absorbed.email), joined_at = least(kept.joined_at, absorbed.joined_at),
        school_student_id = coalesce(kept.school_student_id, absorbed.school_student_id)`,
    );
    await foldRows(merge, 'assignments', ['taskId'], sql`due_at = greatest(kept.due_at, absorbed.due_at)`);
  },

  async settle({ keptId }) {
    const attended = db()
      .selectFrom('classroomStudents')
      .select('classroomId')
      .where('memberId', '=', keptId);
    const taught = db().selectFrom('classroomTeachers').select('classroomId').where('memberId', '=', keptId);
    for (const table of ['classroomRequests', 'classroomInvitations'] as const)
      await db()
        .deleteFrom(table)
        .where('memberId', '=', keptId)
        .where('classroomId', 'in', attended)
        .execute();
    await reseat((await attended.union(taught).execute()).map(({ classroomId }) => classroomId));
  },
};
