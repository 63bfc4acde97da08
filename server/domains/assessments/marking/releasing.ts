import { notify, withdrawNews } from '#server/domains/notifications/index.ts';
import { audit } from '#server/platform/audit.ts';
import { now } from '#server/platform/clock.ts';
import { db, isAnyOf, transaction } from '#server/platform/db/index.ts';
import { sitUrl } from '#shared/assessments/urls.ts';
import { conflict } from '#shared/kit/errors.ts';
import { counted } from '#shared/kit/text.ts';
import type { Taught } from '../policies.ts';
import { lockedSitting, lockScriptsOf, topicOf } from '../records.ts';
import { handInOverdue } from '../sitting/handing-in.ts';
import { isReadyToRelease, markedScripts } from './overview.ts';

/** It closes the sitting, since the answers are now out. What is not fully marked waits for another release. */
export async function release({
  member,
  classroom,
  sitting: { id },
}: Taught): Promise<{ released: number; heldBack: number }> {
  await handInOverdue(id);
  return transaction(async () => {
    const sitting = await lockedSitting(id);
    await lockScriptsOf(id);
    const scripts = await markedScripts(sitting);
    const sittingNow = scripts.filter(
      ({ handedInAt, isResubmission }) => !handedInAt && !isResubmission,
    ).length;
    if (sittingNow > 0)
      throw conflict(`${counted(sittingNow, 'student is', 'students are')} still sitting it.`);
    const ready = scripts.filter(isReadyToRelease);
    if (ready.length === 0) throw conflict('No script is fully marked and waiting.');
    const heldBack = scripts.filter(({ releasedAt }) => !releasedAt).length - ready.length;

    const closesAt = sitting.closesAt < now() ? sitting.closesAt : now();
    const opensAt = sitting.opensAt < closesAt ? sitting.opensAt : closesAt;
    await db()
      .updateTable('sittings')
      .set({ releasedAt: now(), pausedAt: null, opensAt, closesAt })
      .where('id', '=', id)
      .execute();
    await db()
      .updateTable('responses')
      .set({ releasedAt: now() })
      .where(
        isAnyOf(
          'id',
          ready.map((script) => script.id),
        ),
      )
      .execute();
    if (heldBack === 0 && !sitting.releasedAt) await withdrawNews([topicOf(sitting)]);
    await notify(
      ready.flatMap(({ memberId }) => memberId ?? []),
      {
        topic: topicOf(sitting),
        title: `Marked: ${sitting.title}`,
        detail: `${classroom.name}. Your result and feedback are ready.`,
        url: sitUrl(id),
      },
    );
    await audit('sitting.released', {
      actorId: member.id,
      details: { sittingId: id, scripts: ready.length },
    });
    return { released: ready.length, heldBack };
  });
}
