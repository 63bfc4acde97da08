import { unlockSitting } from '#server/domains/access/index.ts';
import { tellTeachers } from '#server/domains/classrooms/index.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { Job } from '#server/platform/jobs.ts';
import { nudgeSoon } from '#server/platform/realtime.ts';
import { shortCode, sign } from '#server/platform/secrets.ts';
import type { Receipt } from '#shared/assessments/sit-api.ts';
import { markingUrl, sitUrl } from '#shared/assessments/urls.ts';
import { formatCode } from '#shared/kit/short-code.ts';
import { filesOf } from '../files/index.ts';
import { markScript } from '../marking/automatic.ts';
import {
  answersIn,
  grace,
  isBeingSat,
  lockedScript,
  type Script,
  sittingWithId,
  topicOf,
} from '../records.ts';
import { rooms } from '../sittings/rooms.ts';

/** Every reader also hands in what is overdue, so nothing waits on this but a script that nobody looks at. */
export const handInJob: Job<object> = {
  name: 'hand-in-overdue',
  schedule: '* * * * *',
  run: () => handInOverdue(),
};

/** Safe to repeat. After the deadline it is the server's hand-in, not the student's. */
export function handIn(id: number): Promise<Script> {
  return close(id, () => true);
}

export function handInIfOverdue(id: number): Promise<Script> {
  return close(id, (script) => !isBeingSat(script));
}

export async function upToDate(script: Script): Promise<Script> {
  return script.handedInAt || isBeingSat(script) ? script : handInIfOverdue(script.id);
}

export async function handInOverdue(sittingId?: number): Promise<void> {
  const overdue = db()
    .selectFrom('responses')
    .select('id')
    .where('handedInAt', 'is', null)
    .where('pausedAt', 'is', null)
    .where('deadline', '<', fromNow(-grace));
  for (const { id } of await (sittingId ? overdue.where('sittingId', '=', sittingId) : overdue).execute())
    await handInIfOverdue(id);
}

export async function receiptFor(script: Script): Promise<Receipt> {
  const [answers, files] = [await answersIn([script.id]), await filesOf([script.id])];
  return {
    responseId: script.id,
    title: (await sittingWithId(script.sittingId)).title,
    number: receiptNumberOf(script),
    handedInAt: (script.handedInAt ?? now()).toISOString(),
    isAutomatic: script.handIn === 'automatic',
    answered: answers.filter(
      ({ answer, position }) => answer !== null || files.some((file) => file.position === position),
    ).length,
    questionCount: answers.length,
    lateChanges: answers.filter(({ lateAt }) => lateAt !== null).length,
  };
}

export function receiptNumberOf({ id }: Script): string {
  return formatCode(shortCode(sign('receipt', String(id)), 8));
}

function close(id: number, isDue: (script: Script) => boolean): Promise<Script> {
  return transaction(async () => {
    const script = await lockedScript(id);
    if (script.handedInAt || !isDue(script)) return script;
    const closed = isBeingSat(script)
      ? { handIn: 'student' as const, handedInAt: now() }
      : { handIn: 'automatic' as const, handedInAt: script.deadline };
    const sitting = await sittingWithId(script.sittingId);
    await db()
      .updateTable('responses')
      .set({ ...closed, pausedAt: null })
      .where('id', '=', id)
      .execute();
    await markScript(sitting.content, script);
    if (script.memberId) await unlockSitting(script.memberId, sitUrl(sitting.id));
    if (sitting.classroomId) {
      const detail = script.isResubmission ? 'A resubmission has come in.' : 'Scripts have been handed in.';
      await tellTeachers(sitting.classroomId, 'editors', {
        topic: topicOf(sitting),
        title: `To mark: ${sitting.title}`,
        detail,
        url: markingUrl(sitting.id),
      });
    }
    nudgeSoon(rooms.watchers(sitting.id));
    return { ...script, ...closed, pausedAt: null };
  });
}
