import { vi } from 'vitest';
import { all } from '#server/demo/stripe/objects.ts';
import { customerIdOf, withAccount } from '#server/demo/stripe/records.ts';
import { unsentMail } from '#server/platform/mail.ts';

/** What the stand-in holds of one kind for a member, newest first. */
export async function atStripe<Kind extends Parameters<typeof all>[1]>(member, kind: Kind) {
  return withAccount((await customerIdOf(member.id))!, (account) => all(account, kind));
}

/** Webhooks and the readings that they ask for each wait their turn in the queue. */
export const eventually = (check) => vi.waitFor(check, { timeout: 45_000, interval: 200 });

export const mailTo = async ({ email }, subject) =>
  (await unsentMail(email)).filter((mail) => subject.test(mail.subject)).map(({ text }) => text);
