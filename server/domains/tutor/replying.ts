import { noteTutoring } from '#server/domains/learning/index.ts';
import { lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import { askModel, ModelFailure } from '#server/platform/gateways/model.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import type { Member } from '#server/platform/sessions.ts';
import { minute } from '#shared/kit/dates.ts';
import { conflict, tooFast } from '#shared/kit/errors.ts';
import { largestId } from '#shared/kit/fields.ts';
import type { Chat } from '#shared/tutor/api.ts';
import { addMessage, chatAbout, giveBack, messagesLeftFor, replyHtml, whyNoAi } from './chats.ts';
import { showsDistress } from './distress.ts';
import { asksForVerdict, givesAway, givesVerdict, offersAnswer } from './guard.ts';
import { promptFor } from './prompt.ts';
import { inSentences } from './sentences.ts';
import type { Stuck } from './stuck.ts';

type Line = { replyHtml?: string; chat?: Chat };

const longestReply = 2500;

const notes = {
  verdict: 'The tutor does not mark. Put your answer in the box and press **Check**.',
  givenAway:
    'We held back a reply that looked as if it gave the answer away. Try the next step, or ask about one part of it.',
  givenBack: 'That did not use up a message.',
};

/** A message that fails costs no allowance, so this is what bounds them. */
const messagesPerMember = new RateLimit({
  name: 'tutor',
  allowed: 12,
  per: minute,
  message: 'That is a lot of messages at once. Wait a minute, then ask again.',
});

/** Whatever can be refused is refused here, before the stream begins. */
export async function askTutor(member: Member, stuck: Stuck, message: string): Promise<AsyncIterable<Line>> {
  if (showsDistress(message)) return supportReply(stuck, message);
  await messagesPerMember.spend(member.id);
  const reason = await whyNoAi(stuck);
  if (reason) throw conflict(reason);
  if (stuck.isOpen && asksForVerdict(message)) return ownReply(stuck, message);
  const asked = await transaction(async () => {
    await lockUntilCommit(`tutor:${member.id}`);
    if ((await messagesLeftFor(member.id)) === 0)
      throw tooFast('You have used today’s tutor messages. They return at midnight.');
    return addMessage(stuck, 'student', message, true);
  });
  return modelReply(member, stuck, { ...asked, message });
}

/** No limit stands in its way. Past the limit it is only left unstored. */
async function* supportReply(stuck: Stuck, message: string): AsyncIterable<Line> {
  const isStored = (await messagesPerMember.takeUpTo(stuck.run.memberId, 1)) > 0;
  if (isStored) await addMessage(stuck, 'student', message).then(() => addMessage(stuck, 'support', ''));
  const chat = await chatAbout(stuck);
  yield {
    chat: isStored
      ? chat
      : { ...chat, messages: [...chat.messages, { id: largestId, author: 'support', text: '' }] },
  };
}

async function* ownReply(stuck: Stuck, message: string): AsyncIterable<Line> {
  await addMessage(stuck, 'student', message);
  await addMessage(stuck, 'note', notes.verdict);
  yield { chat: await chatAbout(stuck) };
}

/** Each sentence is checked along with all before it, and only then sent. */
async function* modelReply(
  member: Member,
  stuck: Stuck,
  asked: { id: number; message: string },
): AsyncIterable<Line> {
  let shown = '';
  let note: string | undefined;
  try {
    for await (const sentence of inSentences(askModel(await promptFor(member, stuck), longestReply))) {
      note = objectionTo(shown + sentence, stuck, asked.message);
      if (shown === '') await noteTutoring(stuck.run, stuck.served.position);
      if (note) break;
      shown += sentence;
      yield { replyHtml: replyHtml(shown) };
    }
    if (!note && shown.trim() === '') throw new ModelFailure(502, 'The AI had nothing to say.');
  } catch (error) {
    if (!(error instanceof ModelFailure)) throw error;
    await giveBack(asked);
    note = `${error.message} ${notes.givenBack}`;
  } finally {
    // Also when the student has closed the page.
    if (shown.trim()) await addMessage(stuck, 'model', shown);
  }
  if (note) await addMessage(stuck, 'note', note);
  yield { chat: await chatAbout(stuck) };
}

function objectionTo(reply: string, { served, isOpen }: Stuck, message: string): string | undefined {
  if (!isOpen) return undefined;
  const variant = served.variant();
  if (givesAway(variant, reply)) return notes.givenAway;
  return givesVerdict(reply, offersAnswer(variant, message)) ? notes.verdict : undefined;
}
