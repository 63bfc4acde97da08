import { sql } from 'kysely';
import { db, isAnyOf } from '#server/platform/db/index.ts';
import type { Erasure } from '#server/platform/erasure.ts';
import { classroomUrl } from '#shared/classrooms/urls.ts';
import { conflict } from '#shared/kit/errors.ts';
import { counted } from '#shared/kit/text.ts';
import { lockRoster, studentIdsOf } from './roster.ts';

interface Owned {
  id: number;
  name: string;
  students: number;
  removedAt: Date | null;
}

export const erasure: Erasure = {
  async obstacles(memberId) {
    return (await ownedAlone(memberId))
      .filter(({ students, removedAt }) => students > 0 && !removedAt)
      .map(({ id, name, students }) => ({
        reason: `You are the only owner of ${name}, which has ${counted(students, 'student')}. A class with students is never left without an owner.`,
        link: { label: 'Hand it over or remove it', url: classroomUrl(id, 'settings') },
      }));
  },

  async forget({ memberId, confirmedEmails: emails }) {
    for (const owned of await ownedAlone(memberId)) await deleteClass(owned);
    await db().deleteFrom('teacherInvitations').where(isAnyOf('email', emails)).execute();
    await db().deleteFrom('classroomInvitations').where(isAnyOf('email', emails)).execute();
    // An invitation to this member's address may have been accepted from another account.
    await db()
      .updateTable('classroomStudents')
      .set({ email: null })
      .where(isAnyOf(sql`lower(email)`, emails))
      .execute();
  },
};

function ownedAlone(memberId: number): Promise<Owned[]> {
  return db()
    .selectFrom('classrooms')
    .innerJoin('classroomTeachers as own', 'own.classroomId', 'classrooms.id')
    .select(['id', 'name', 'removedAt'])
    .select(
      sql<number>`(select count(*)::integer from classroom_students where classroom_id = classrooms.id)`.as(
        'students',
      ),
    )
    .where('own.memberId', '=', memberId)
    .where('own.accessType', '=', 'owner')
    .where(
      sql<boolean>`not exists (select from classroom_teachers
        where classroom_id = classrooms.id and access_type = 'owner' and member_id <> ${memberId})`,
    )
    .orderBy('id')
    .execute();
}

async function deleteClass({ id, removedAt }: Owned): Promise<void> {
  await lockRoster(id);
  if (!removedAt && (await studentIdsOf(id)).length > 0)
    throw conflict('A student has just joined the class.');
  await db().deleteFrom('classrooms').where('id', '=', id).execute();
}
