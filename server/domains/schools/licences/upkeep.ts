import { unseatedByEndOf } from '#server/domains/access/index.ts';
import { notify } from '#server/domains/notifications/index.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { Job } from '#server/platform/jobs.ts';
import { pricingUrl } from '#shared/billing/urls.ts';
import { day, formatDay } from '#shared/kit/dates.ts';
import { fillSeats, lostSeatTopic } from '../roll/records.ts';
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
    for (const licence of licences.filter(({ state, isEndTold }) => state === 'expired' && !isEndTold))
      await transaction(() => tellUnseated(licence));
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

async function tellUnseated({ id, schoolId, pool, lastDay }: StoredLicence): Promise<void> {
  await lockSchool(schoolId);
  await db().updateTable('licences').set({ isEndTold: true }).where('id', '=', id).execute();
  await notify(await unseatedByEndOf(pool), {
    topic: lostSeatTopic,
    title: `Your seat on your school’s licence ended on ${formatDay(lastDay)}`,
    detail: 'All your work is kept. Unless a plan or a code covers you, you are back on the daily free time.',
    url: pricingUrl(),
  });
}
