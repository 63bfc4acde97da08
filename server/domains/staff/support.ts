import { sql } from 'kysely';
import { audit } from '#server/platform/audit.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import { db, isoText, transaction } from '#server/platform/db/index.ts';
import { checkRecaptcha } from '#server/platform/gateways/recaptcha.ts';
import { senderKey, type Visit } from '#server/platform/http/visit.ts';
import type { Job } from '#server/platform/jobs.ts';
import { sendMail } from '#server/platform/mail.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import { absoluteUrl } from '#server/platform/settings.ts';
import type { Area } from '#shared/kit/areas.ts';
import { day, hour } from '#shared/kit/dates.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { conflict, orNotFound } from '#shared/kit/errors.ts';
import { keptDays } from '#shared/kit/retention.ts';
import { contactUrl } from '#shared/kit/urls.ts';
import type { staffApi, SupportMessage } from '#shared/staff/api.ts';
import { supportReplyEmail } from '#templates/emails/support.ts';

type Contact = ParsedInputOf<typeof staffApi.contact>;

const messagesPerSender = new RateLimit({
  name: 'support',
  allowed: 30,
  per: hour,
  message: 'We have had a lot of messages from you. Try again in an hour.',
});

export async function leaveMessage(visit: Visit, { recaptchaToken, ...message }: Contact): Promise<void> {
  if (!visit.member) await checkRecaptcha('contact', recaptchaToken);
  await messagesPerSender.spend(senderKey(visit));
  await keepMessage(visit.member?.id, message);
}

export async function keepMessage(
  memberId: number | undefined,
  message: Omit<Contact, 'recaptchaToken'>,
): Promise<void> {
  await db()
    .insertInto('supportMessages')
    .values({ ...message, memberId, createdAt: now() })
    .execute();
}

/** All that are waiting, oldest first, and then the latest 100 that are closed. */
export async function recentMessages(): Promise<SupportMessage[]> {
  const messages = db()
    .selectFrom('supportMessages')
    .select([
      'id',
      'memberId',
      'email',
      'subject',
      'message',
      'errorCode',
      sql<Area | null>`area`.as('area'),
      'reply',
      isoText('createdAt').as('createdAt'),
    ])
    .select(sql<boolean>`closed_at is not null`.as('isClosed'));
  return [
    ...(await messages.where('closedAt', 'is', null).orderBy('id').limit(500).execute()),
    ...(await messages.where('closedAt', 'is not', null).orderBy('closedAt', 'desc').limit(100).execute()),
  ];
}

export function answerMessage(actorId: number, id: number, reply: string | undefined): Promise<void> {
  return transaction(async () => {
    const message = db().selectFrom('supportMessages').selectAll().where('id', '=', id).forUpdate();
    const { email, memberId, subject, closedAt } = orNotFound(await message.executeTakeFirst());
    if (closedAt) throw conflict('Someone has already dealt with this message.');
    await db().updateTable('supportMessages').set({ reply, closedAt: now() }).where('id', '=', id).execute();
    if (reply)
      await sendMail({ to: email, ...supportReplyEmail({ reply, url: absoluteUrl(contactUrl(subject)) }) });
    await audit(reply ? 'support.answered' : 'support.closed', { actorId, memberId: memberId ?? undefined });
  });
}

export const forgetMessagesJob: Job<object> = {
  name: 'forget-support-messages',
  schedule: '35 3 * * *',
  async run() {
    await db()
      .deleteFrom('supportMessages')
      .where('closedAt', '<', fromNow(-keptDays.supportMessages * day))
      .execute();
  },
};
