import { addressesOf, saveMailPreferences } from '#server/domains/members/index.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { Job } from '#server/platform/jobs.ts';
import { sendMail } from '#server/platform/mail.ts';
import { isSameSecret, sign } from '#server/platform/secrets.ts';
import { absoluteUrl } from '#server/platform/settings.ts';
import { day } from '#shared/kit/dates.ts';
import { notFound } from '#shared/kit/errors.ts';
import { withQuery } from '#shared/kit/urls.ts';
import { notificationsUrl } from '#shared/notifications/urls.ts';
import { digestEmail } from '#templates/emails/digest.ts';

const mailKinds = ['classMail', 'progressMail'] as const;
type MailKind = (typeof mailKinds)[number];
const purposes = { classMail: 'unsubscribe', progressMail: 'unsubscribe-progress' };

export const digestJob: Job<object> = {
  name: 'notification-digest',
  schedule: '0 16 * * *',
  async run() {
    const readers = await db()
      .selectFrom('members')
      .innerJoin('notifications', 'notifications.memberId', 'members.id')
      .select(['id', 'firstName'])
      .distinct()
      .where('classMail', '=', true)
      .where('readAt', 'is', null)
      .where('mailedAt', 'is', null)
      .execute();
    for (const reader of readers) await transaction(() => mailDigest(reader));
  },
};

/** An address that is not confirmed may be someone else's, so it gets no digest. */
export async function digestSettingsOf(
  memberId: number,
): Promise<{ wantsDigest: boolean; email: string | null }> {
  const member = db().selectFrom('members').select('classMail').where('id', '=', memberId);
  return {
    wantsDigest: (await member.executeTakeFirstOrThrow()).classMail,
    email: (await addressesOf(memberId)).find(({ confirmed }) => confirmed)?.email ?? null,
  };
}

export async function unsubscribe(token: string): Promise<void> {
  const memberId = Number.parseInt(token);
  const kind = mailKinds.find((each) => isSameSecret(token, unsubscribeToken(memberId, each)));
  if (!kind) throw notFound('This link is not complete. Sign in, and turn these emails off in your account.');
  await saveMailPreferences(memberId, { [kind]: false });
}

export function unsubscribeUrlFor(memberId: number, kind: MailKind): string {
  return absoluteUrl(withQuery('/unsubscribe', { token: unsubscribeToken(memberId, kind), kind }));
}

async function mailDigest({ id, firstName }: { id: number; firstName: string }): Promise<void> {
  const { email } = await digestSettingsOf(id);
  if (!email) return;
  const news = await db()
    .updateTable('notifications')
    .set({ mailedAt: now() })
    .where('memberId', '=', id)
    .where('readAt', 'is', null)
    .where('mailedAt', 'is', null)
    .where('createdAt', '>', fromNow(-7 * day))
    .returning(['title', 'detail'])
    .execute();
  if (news.length === 0) return;
  const unsubscribeUrl = unsubscribeUrlFor(id, 'classMail');
  await sendMail({
    to: email,
    ...digestEmail({ firstName, news, url: absoluteUrl(notificationsUrl), unsubscribeUrl }),
  });
}

/** It never expires, since the link in any old digest has to work. */
function unsubscribeToken(memberId: number, kind: MailKind): string {
  return `${memberId}-${sign(purposes[kind], String(memberId))}`;
}
