import { fromNow, now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { Job } from '#server/platform/jobs.ts';
import type { Classroom, DashboardInfo } from '#shared/classrooms/schemas.ts';
import { day } from '#shared/kit/dates.ts';
import { record } from './record.ts';
import { reseat } from './seats.ts';
import { reread, type TaughtClassroom } from './taught-classrooms.ts';

type Held = Pick<TaughtClassroom, 'id' | 'teacherId'>;

const restorableFor = 30 * day;

export async function setArchived(classroom: Held, isArchived: boolean): Promise<Classroom> {
  await changeState(classroom, isArchived ? 'archived' : 'unarchived', {
    archivedAt: isArchived ? now() : null,
  });
  return reread(classroom);
}

export function removeClassroom(classroom: Held): Promise<void> {
  return changeState(classroom, 'removed', { removedAt: now() });
}

export async function restoreClassroom(classroom: Held): Promise<Classroom> {
  await changeState(classroom, 'restored', { removedAt: null });
  return reread(classroom);
}

export async function removedClassrooms(ownerId: number): Promise<DashboardInfo['removed']> {
  const rows = await db()
    .selectFrom('classrooms')
    .innerJoin('classroomTeachers', 'classroomTeachers.classroomId', 'classrooms.id')
    .select(['id', 'name', 'removedAt'])
    .where('memberId', '=', ownerId)
    .where('accessType', '=', 'owner')
    .where('removedAt', '>', fromNow(-restorableFor))
    .$narrowType<{ removedAt: Date }>()
    .orderBy('removedAt', 'desc')
    .execute();
  return rows.map(({ id, name, removedAt }) => ({
    Id: id,
    classroomName: name,
    restorableUntil: new Date(removedAt.getTime() + restorableFor).toISOString(),
  }));
}

export const classroomUpkeepJob: Job<object> = {
  name: 'classroom-upkeep',
  schedule: '10 3 * * *',
  async run() {
    await db().deleteFrom('classrooms').where('removedAt', '<=', fromNow(-restorableFor)).execute();
    await db().deleteFrom('classroomTeachers').where('endsAt', '<=', now()).execute();
  },
};

function changeState(
  classroom: Held,
  action: string,
  state: { archivedAt?: Date | null; removedAt?: Date | null },
): Promise<void> {
  return transaction(async () => {
    await db().updateTable('classrooms').set(state).where('id', '=', classroom.id).execute();
    await reseat([classroom.id]);
    await record(classroom, action);
  });
}
