import { notify } from '#server/domains/notifications/index.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { Job } from '#server/platform/jobs.ts';
import { scholarshipsUrl } from '#shared/credits/urls.ts';
import { formatDay, localDaysLater } from '#shared/kit/dates.ts';
import type { Scholarship } from '#shared/pathways/scholarships-api.ts';
import { isOpen, scholarships } from './listings.ts';

const daysBefore = [3, 14];

export const closingRemindersJob = {
  name: 'scholarship-reminders',
  schedule: '0 7 * * *',
  async run(): Promise<void> {
    for (const scholarship of (await scholarships()).filter(isOpen)) {
      const days = daysBefore.find((each) => scholarship.daysLeft <= each);
      if (days)
        await remind(scholarship, localDaysLater(`${scholarship.closesOn}T00:00`, -days).slice(0, 10));
    }
  },
} satisfies Job;

export function reminderTopic(scholarshipId: number): string {
  return `scholarship:${scholarshipId}`;
}

function remind({ id, name, institution, closesOn }: Scholarship, remindedFor: string): Promise<void> {
  return transaction(async () => {
    const due = await db()
      .updateTable('savedScholarships')
      .set({ remindedFor })
      .where('scholarshipId', '=', id)
      .where('remindedFor', 'is distinct from', remindedFor)
      .returning('memberId')
      .execute();
    await notify(
      due.map(({ memberId }) => memberId),
      {
        topic: reminderTopic(id),
        title: `${name} closes on ${formatDay(closesOn)}`,
        detail: `You saved this scholarship from ${institution}.`,
        url: scholarshipsUrl,
      },
    );
  });
}
