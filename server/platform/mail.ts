import { type Selectable, sql } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { type Email, renderEmail } from '#templates/emails/email.tsx';
import { now } from './clock.ts';
import { db, transaction } from './db/index.ts';
import { smtpGateway } from './gateways/mail.ts';
import { enqueue, type Job } from './jobs.ts';
import { settings } from './settings.ts';

export interface Mail extends Email {
  to: string;
  /** The member whom it is sent for, and names. It is erased with them. */
  senderId?: number;
}

/** Stores mail in the surrounding transaction. With SMTP a job then sends it; without, it stays in the outbox. */
export async function sendMail(...mails: Mail[]): Promise<void> {
  if (mails.length === 0) return;
  const rows = mails.map((mail) => ({
    recipient: mail.to,
    recipientId: sql<
      number | null
    >`(select member_id from member_emails where lower(email) = ${mail.to.toLowerCase()}
      order by is_primary or confirmed_at is not null desc, id desc limit 1)`,
    senderId: mail.senderId,
    unsubscribeUrl: mail.unsubscribeUrl,
    ...renderEmail(mail),
    createdAt: now(),
  }));
  await transaction(async () => {
    const stored = await db().insertInto('mailMessages').values(rows).returning('id').execute();
    if (settings().SMTP_URL) await enqueue(deliverMailJob, ...stored);
  });
}

/** `recipient` may be any part of an address. */
export function unsentMail(recipient?: string): Promise<Selectable<Tables['mailMessages']>[]> {
  const unsent = db()
    .selectFrom('mailMessages')
    .selectAll()
    .where('sentAt', 'is', null)
    .orderBy('id', 'desc')
    .limit(100);
  if (!recipient) return unsent.execute();
  return unsent.where(sql<boolean>`strpos(lower(recipient), ${recipient.toLowerCase()}) > 0`).execute();
}

export const deliverMailJob: Job<{ id: number }> = {
  name: 'deliver-mail',
  async run({ id }) {
    const { SMTP_URL } = settings();
    const message = await db().selectFrom('mailMessages').selectAll().where('id', '=', id).executeTakeFirst();
    if (!SMTP_URL || !message || message.sentAt) return;
    await (await smtpGateway(SMTP_URL)).deliver(message);
    // The bodies hold live links, which have no reason to stay once they are sent.
    await db()
      .updateTable('mailMessages')
      .set({ sentAt: now(), text: '', html: '', unsubscribeUrl: null })
      .where('id', '=', id)
      .execute();
  },
};
