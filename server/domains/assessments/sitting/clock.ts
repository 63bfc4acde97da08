import { sql } from 'kysely';
import { lockForSitting } from '#server/domains/access/index.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import { compiledOnce } from '#server/platform/db/compiled-once.ts';
import { db } from '#server/platform/db/index.ts';
import { nudgeSoon } from '#server/platform/realtime.ts';
import type { Clock } from '#shared/assessments/sit-api.ts';
import { sitUrl } from '#shared/assessments/urls.ts';
import { day, second } from '#shared/kit/dates.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { filesOf } from '../files/index.ts';
import { grace, type Script, secondsLeftIn } from '../records.ts';
import { rooms } from '../sittings/rooms.ts';

type ClockChanges = Partial<Pick<Script, 'deadline' | 'pausedAt' | 'handedInAt' | 'handIn'>>;

/** Every change to a script's time goes through here, so that the lock on lessons always ends with it. */
export async function setClockOf(script: Script, changes: ClockChanges): Promise<void> {
  await db().updateTable('responses').set(changes).where('id', '=', script.id).execute();
  await lockLessons({ ...script, ...changes });
}

/** A resubmission may be open for days, and is not sat under test conditions. */
export async function lockLessons({
  memberId,
  sittingId,
  deadline,
  pausedAt,
  isResubmission,
}: Script): Promise<void> {
  if (memberId === null || isResubmission) return;
  await lockForSitting(
    memberId,
    sitUrl(sittingId),
    pausedAt ? fromNow(day) : new Date(deadline.getTime() + grace),
  );
}

// Every open script asks this every few seconds.
const recordSighting = compiledOnce(({ id, moment }: { id: number; moment: Date }) =>
  db()
    .updateTable('responses')
    .set({ lastSeenAt: moment })
    .where('id', '=', id)
    .returning([
      sql<string | null>`(select message from sittings where sittings.id = sitting_id)`.as('message'),
      sql<number[]>`array(select version from answers where response_id = responses.id order by position)`.as(
        'versions',
      ),
    ]),
);

export async function reportIn(script: Script): Promise<Clock> {
  const { rows } = await recordSighting({ id: script.id, moment: now() });
  if (script.lastSeenAt < fromNow(-20 * second)) nudgeSoon(rooms.watchers(script.sittingId));
  return {
    ...orNotFound(rows[0]),
    secondsLeft: secondsLeftIn(script),
    isPaused: script.pausedAt !== null,
    isHandedIn: script.handedInAt !== null,
    files: await filesOf([script.id]),
  };
}
