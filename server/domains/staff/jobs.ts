import { audit } from '#server/platform/audit.ts';
import { db, isAnyOf, transaction } from '#server/platform/db/index.ts';
import { failedJobs, retryJobs } from '#server/platform/failed-jobs.ts';
import { deliverMailJob } from '#server/platform/mail.ts';
import type { StuckJob } from '#shared/staff/api.ts';

export async function stuckJobs(): Promise<StuckJob[]> {
  const jobs = await failedJobs();
  const mailIdOf = ({ name, data }: (typeof jobs)[number]): number =>
    name === deliverMailJob.name ? Number(data?.id) : 0;
  const mails = await db()
    .selectFrom('mailMessages')
    .select(['id', 'recipient', 'subject'])
    .where(isAnyOf('id', jobs.map(mailIdOf)))
    .execute();
  return jobs.map((job) => {
    const mail = mails.find(({ id }) => id === mailIdOf(job));
    const title = job.name.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());
    return { ...job, title: mail ? `Mail to ${mail.recipient}: ${mail.subject}` : title };
  });
}

export function retry(actorId: number, ids: string[]): Promise<{ count: number }> {
  return transaction(async () => {
    const count = await retryJobs(ids);
    await audit('jobs.retried', { actorId, details: { count } });
    return { count };
  });
}
