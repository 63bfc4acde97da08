import type { Selectable } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { classWithoutTutor } from '#server/domains/classrooms/index.ts';
import { typeset } from '#server/domains/curriculum/index.ts';
import { aucklandDay } from '#server/platform/calendar.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import { hasModel } from '#server/platform/gateways/model.ts';
import type { Job } from '#server/platform/jobs.ts';
import { settings } from '#server/platform/settings.ts';
import { day } from '#shared/kit/dates.ts';
import { type Chat, chatKeptDays } from '#shared/tutor/api.ts';
import { canGuard } from './guard.ts';
import type { Stuck } from './stuck.ts';

export type Message = Selectable<Tables['tutorMessages']>;

export async function chatAbout(stuck: Stuck): Promise<Chat> {
  return {
    withoutAi: await whyNoAi(stuck),
    messagesLeft: await messagesLeftFor(stuck.run.memberId),
    messages: (await messagesAbout(stuck)).map(({ id, author, text }) => ({
      id,
      author,
      text: author === 'student' ? text : replyHtml(text),
    })),
  };
}

/** Without links, since a model can make up an address. */
export function replyHtml(text: string): string {
  const withDollars = text.replace(/\\\(\s*|\s*\\\)/g, '$').replace(/\\\[|\\\]/g, '\n$$$$\n');
  return typeset.block(withDollars).replace(/<\/?a\b[^>]*>/g, '');
}

export async function whyNoAi({ run, served, place, isOpen }: Stuck): Promise<string | null> {
  if (!hasModel()) return 'This site has no AI tutor.';
  const classroom = await classWithoutTutor(run.memberId, place.standard.id);
  if (classroom) return `Your teacher has switched the AI tutor off for ${classroom.name}.`;
  return isOpen && !canGuard(served.variant())
    ? 'The AI tutor joins in on this kind of question once you have answered it.'
    : null;
}

export async function messagesLeftFor(memberId: number): Promise<number> {
  const { used } = await db()
    .selectFrom('tutorMessages')
    .select(({ fn }) => fn.countAll<number>().as('used'))
    .where('memberId', '=', memberId)
    .where('createdAt', '>=', new Date(aucklandDay(now().getTime()).start))
    .where('isCounted', '=', true)
    .executeTakeFirstOrThrow();
  return Math.max(0, settings().TUTOR_DAILY_MESSAGES - used);
}

export function messagesAbout({ run, served }: Stuck): Promise<Message[]> {
  return db()
    .selectFrom('tutorMessages')
    .selectAll()
    .where('runId', '=', run.id)
    .where('position', '=', served.position)
    .orderBy('id')
    .execute();
}

export function addMessage(
  { run, served }: Stuck,
  author: Message['author'],
  text: string,
  isCounted = false,
): Promise<{ id: number }> {
  return db()
    .insertInto('tutorMessages')
    .values({
      memberId: run.memberId,
      runId: run.id,
      position: served.position,
      author,
      text: text.toWellFormed(),
      isCounted,
      createdAt: now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
}

export async function giveBack(message: { id: number }): Promise<void> {
  await db().updateTable('tutorMessages').set({ isCounted: false }).where('id', '=', message.id).execute();
}

export const forgetChatsJob: Job<object> = {
  name: 'forget-tutor-chats',
  schedule: '25 3 * * *',
  async run() {
    await db()
      .deleteFrom('tutorMessages')
      .where('createdAt', '<', fromNow(-chatKeptDays * day))
      .execute();
  },
};
