import { daysLater } from '#server/platform/calendar.ts';
import { now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import { selectTasks } from './tasks.ts';

/** 52 weeks keeps each task on its day of the week. */
const daysOn = 364;

/** Copies the whole-class tasks into next year, leaving out any that would be due already. */
export async function copyTasks(fromId: number, classroomId: number): Promise<void> {
  const originals = await selectTasks()
    .where('classroomId', '=', fromId)
    .where('audience', '=', 'class')
    .execute();
  const copies = originals
    .map(({ title, note, standardIds, activityIds, ownLevelSkillIds, audience, startsAt, dueAt }) => ({
      classroomId,
      title,
      note,
      standardIds,
      activityIds,
      ownLevelSkillIds,
      audience,
      startsAt: daysLater(startsAt, daysOn),
      dueAt: daysLater(dueAt, daysOn),
    }))
    .filter(({ startsAt, dueAt }) => dueAt > now() && dueAt > startsAt);
  if (copies.length > 0) await db().insertInto('tasks').values(copies).execute();
}
