import { fromNow, now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { Job } from '#server/platform/jobs.ts';
import { day, formatDay } from '#shared/kit/dates.ts';
import { fillSeats } from '../roll/records.ts';
import { lockSchool } from '../settings.ts';
import { forgetOldPhotos } from '../teachers/verifying.ts';
import { tellAdmins } from './notices.ts';
import { readLicences, type StoredLicence } from './records.ts';

const reminderDays = [7, 30, 60];

export const licenceUpkeepJob: Job<object> = {
  name: 'licence-upkeep',
  schedule: '30 6 * * *',
  async run() {
    const licences = await readLicences();
    for (const licence of licences.filter(({ state }) => state === 'current')) {
      await transaction(async () => {
        await lockSchool(licence.schoolId);
        await fillSeats(licence.schoolId);
        if (!licences.some(({ schoolId, state }) => schoolId === licence.schoolId && state === 'future'))
          await remind(licence);
      });
    }
    await db()
      .deleteFrom('rollImports')
      .where('createdAt', '<', fromNow(-30 * day))
      .execute();
    await db()
      .updateTable('licenceRequests')
      .set({ lists: null })
      .where('createdAt', '<', fromNow(-90 * day))
      .execute();
    await forgetOldPhotos();
  },
};

/** A short licence skips the reminders that would come in its first half. */
async function remind({ id, schoolId, pool, lastDay, remindedDays }: StoredLicence): Promise<void> {
  const [left, length] = [
    pool.endsAt.getTime() - now().getTime(),
    pool.endsAt.getTime() - pool.startsAt.getTime(),
  ];
  const due = reminderDays.find((days) => left <= days * day && 2 * days * day <= length);
  if (!due || due >= (remindedDays ?? Infinity)) return;
  await db().updateTable('licences').set({ remindedDays: due }).where('id', '=', id).execute();
  await tellAdmins(
    schoolId,
    `Your Fernpath licence ends on ${formatDay(lastDay)}`,
    'Students then go back to the daily free time, and keep all their work. You can ask us to renew it.',
  );
}
