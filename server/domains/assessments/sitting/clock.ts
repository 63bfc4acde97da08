import { lockForSitting } from '#server/domains/access/index.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import { nudgeSoon } from '#server/platform/realtime.ts';
import type { Clock } from '#shared/assessments/sit-api.ts';
import { sitUrl } from '#shared/assessments/urls.ts';
import { day, second } from '#shared/kit/dates.ts';
import { filesOf } from '../files/index.ts';
import { grace, type Script, secondsLeftIn, sittingWithId } from '../records.ts';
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

export async function reportIn(script: Script): Promise<Clock> {
  await db().updateTable('responses').set({ lastSeenAt: now() }).where('id', '=', script.id).execute();
  if (script.lastSeenAt < fromNow(-20 * second)) nudgeSoon(rooms.watchers(script.sittingId));
  const answers = await db()
    .selectFrom('answers')
    .select('version')
    .where('responseId', '=', script.id)
    .orderBy('position')
    .execute();
  return {
    secondsLeft: secondsLeftIn(script),
    isPaused: script.pausedAt !== null,
    isHandedIn: script.handedInAt !== null,
    message: (await sittingWithId(script.sittingId)).message,
    versions: answers.map(({ version }) => version),
    files: await filesOf([script.id]),
  };
}
