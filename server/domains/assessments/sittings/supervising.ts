import { audit } from '#server/platform/audit.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import { nudge } from '#server/platform/realtime.ts';
import { minute } from '#shared/kit/dates.ts';
import { conflict, orNotFound } from '#shared/kit/errors.ts';
import type { Taught } from '../policies.ts';
import { lockedSitting, type Script, type Sitting } from '../records.ts';
import { setClockOf } from '../sitting/clock.ts';
import { handInOverdue } from '../sitting/handing-in.ts';
import { rooms } from './rooms.ts';

type ForWhom = { responseId?: number };

/** For the room, those who have still to start get the longer time too. */
export function addTime(
  taught: Taught,
  { responseId, minutes }: ForWhom & { minutes: number },
): Promise<void> {
  return supervise(taught, 'time-added', async (sitting, scripts) => {
    for (const script of stillSitting(scripts, responseId))
      await setClockOf(script, { deadline: later(script.deadline, minutes * minute) });
    if (!responseId)
      await change(sitting, {
        minutes: sitting.minutes + minutes,
        closesAt: later(sitting.closesAt, minutes * minute),
      });
  });
}

/** Restarting moves each deadline on by as long as it was stopped. */
export function setPaused(
  taught: Taught,
  { responseId, isPaused }: ForWhom & { isPaused: boolean },
): Promise<void> {
  const resumed = (end: Date, pausedAt: Date): Date => later(end, now().getTime() - pausedAt.getTime());
  return supervise(taught, isPaused ? 'paused' : 'resumed', async (sitting, scripts) => {
    for (const script of stillSitting(scripts, responseId)) {
      if (isPaused && !script.pausedAt) await setClockOf(script, { pausedAt: now() });
      if (!isPaused && script.pausedAt)
        await setClockOf(script, { pausedAt: null, deadline: resumed(script.deadline, script.pausedAt) });
    }
    if (responseId) return;
    if (isPaused && !sitting.pausedAt) await change(sitting, { pausedAt: now() });
    if (!isPaused && sitting.pausedAt)
      await change(sitting, { pausedAt: null, closesAt: resumed(sitting.closesAt, sitting.pausedAt) });
  });
}

export function reopen(
  taught: Taught,
  { responseId, minutes }: { responseId: number; minutes: number },
): Promise<void> {
  return supervise(taught, 'reopened', async (_, scripts) => {
    const script = orNotFound(scripts.find(({ id }) => id === responseId));
    if (script.releasedAt) throw conflict('They have seen their results, so it cannot be reopened.');
    if (!script.handIn || script.handIn === 'paper')
      throw conflict('Only a script that was handed in online can be reopened.');
    await setClockOf(script, {
      handedInAt: null,
      handIn: null,
      pausedAt: null,
      deadline: fromNow(minutes * minute),
    });
  });
}

export function messageRoom(taught: Taught, message: string | undefined): Promise<void> {
  return supervise(taught, 'messaged', (sitting) => change(sitting, { message: message || null }));
}

async function supervise(
  { member, sitting: { id } }: Taught,
  action: string,
  act: (sitting: Sitting, scripts: Script[]) => Promise<void>,
): Promise<void> {
  await handInOverdue(id);
  await transaction(async () => {
    const sitting = await lockedSitting(id);
    await act(
      sitting,
      await db()
        .selectFrom('responses')
        .selectAll()
        .where('sittingId', '=', id)
        .orderBy('id')
        .forUpdate()
        .execute(),
    );
    await audit(`sitting.${action}`, { actorId: member.id, details: { sittingId: id } });
  });
  nudge(rooms.candidates(id), rooms.watchers(id));
}

function stillSitting(scripts: Script[], responseId: number | undefined): Script[] {
  if (!responseId) return scripts.filter(({ handedInAt }) => !handedInAt);
  const script = orNotFound(scripts.find(({ id }) => id === responseId));
  if (script.handedInAt) throw conflict('That script is handed in. Reopen it instead.');
  return [script];
}

async function change(
  { id }: Sitting,
  changes: Partial<Pick<Sitting, 'minutes' | 'closesAt' | 'pausedAt' | 'message'>>,
): Promise<void> {
  await db().updateTable('sittings').set(changes).where('id', '=', id).execute();
}

function later(moment: Date, milliseconds: number): Date {
  return new Date(moment.getTime() + milliseconds);
}
