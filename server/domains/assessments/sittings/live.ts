import { sql } from 'kysely';
import { now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import { type Channel, nudge } from '#server/platform/realtime.ts';
import { sittingChannel, watchingChannel } from '#shared/assessments/channels.ts';
import type { LiveView } from '#shared/assessments/sittings-api.ts';
import { second } from '#shared/kit/dates.ts';
import { notFound } from '#shared/kit/errors.ts';
import { type Taught, taughtSitting } from '../policies.ts';
import { type Script, scriptWithId, secondsLeftIn } from '../records.ts';
import { handInOverdue } from '../sitting/handing-in.ts';
import { extraMinutesIn } from './allowances.ts';
import { rooms } from './rooms.ts';
import { candidatesFor, summaryOf } from './summaries.ts';

/** A player reports in every ten seconds. */
const offlineAfter = 25 * second;

export const channels: Channel[] = [
  {
    name: watchingChannel,
    admit: async (member, id) => ({ rooms: [rooms.watchers((await taughtSitting(member, id)).sitting.id)] }),
  },
  {
    name: sittingChannel,
    async admit(member, id) {
      const script = await scriptWithId(id);
      if (script.memberId !== member.id) throw notFound();
      return {
        rooms: [rooms.candidates(script.sittingId), rooms.candidate(id)],
        onLeave: () => noteDeparture(script),
      };
    },
  },
];

export async function liveViewOf(taught: Taught): Promise<LiveView> {
  const { sitting } = taught;
  await handInOverdue(sitting.id);
  const scripts = await db()
    .selectFrom('responses')
    .selectAll()
    .select([
      sql<number>`(select count(*)::integer from answers where response_id = responses.id and (answer is not null
        or exists (select from answer_files as files where files.response_id = answers.response_id and files.position = answers.position)))`.as(
        'answered',
      ),
      sql<Date | null>`(select max(saved_at) from answers where response_id = responses.id)`.as('savedAt'),
    ])
    .where('sittingId', '=', sitting.id)
    .execute();
  const extraMinutesOf = await extraMinutesIn(sitting);
  return {
    ...(await summaryOf(taught)),
    startCode: sitting.startCode,
    isPaused: sitting.pausedAt !== null,
    message: sitting.message,
    questionCount: sitting.content.items.length,
    students: (await candidatesFor(sitting)).map(({ id, name }) => {
      const script = scripts.find(({ memberId }) => memberId === id);
      return {
        id,
        name,
        responseId: script?.id ?? null,
        state: script ? stateOf(script) : 'not-started',
        answered: script?.answered ?? 0,
        savedAt: script?.savedAt?.toISOString() ?? null,
        secondsLeft: script && !script.handedInAt ? Math.ceil(secondsLeftIn(script)) : null,
        extraMinutes: extraMinutesOf(id),
      };
    }),
  };
}

function stateOf({
  releasedAt,
  handIn,
  pausedAt,
  lastSeenAt,
}: Script): LiveView['students'][number]['state'] {
  if (releasedAt) return 'released';
  if (handIn) return handIn === 'automatic' ? 'timed-out' : 'handed-in';
  if (pausedAt) return 'paused';
  return now().getTime() - lastSeenAt.getTime() >= offlineAfter ? 'offline' : 'working';
}

/** If the student has another tab open, the nudge makes it report in again at once. */
async function noteDeparture({ id, sittingId }: Script): Promise<void> {
  await db()
    .updateTable('responses')
    .set({ lastSeenAt: new Date(now().getTime() - offlineAfter) })
    .where('id', '=', id)
    .execute();
  nudge(rooms.candidate(id), rooms.watchers(sittingId));
}
