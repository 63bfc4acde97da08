import { fromNow, now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { Visit } from '#server/platform/http/visit.ts';
import { readUpload } from '#server/platform/uploads.ts';
import { securityLimits } from '#shared/assessments/security-rules.ts';
import { day, second } from '#shared/kit/dates.ts';
import { conflict, forbidden, orNotFound, tooFast } from '#shared/kit/errors.ts';
import { imageTypes } from '#shared/kit/uploads.ts';
import { store, storedFile, sweepStoredFiles } from '../files/stored-files.ts';
import { isBeingSat, type Script, sittingWithId } from '../records.ts';
import { addEvents } from './events.ts';
import { changeRecord, checkBeingWatched, lockedRecord, sessionIdOf } from './record.ts';

const { snapshotDays, snapshotSide, snapshotsPerScript, shortestSnapshotGap } = securityLimits;

/** Consent can be taken back at any time, even after the hand-in. */
export async function setConsent(script: Script, isGiven: boolean, visit: Visit): Promise<void> {
  await checkAskedFor(script);
  if (isGiven) checkBeingWatched(script);
  await transaction(async () => {
    const { consentedAt } = await lockedRecord(script);
    if (isGiven === (consentedAt !== null)) return;
    await changeRecord(script.id, { consentedAt: isGiven ? now() : null });
    if (!isBeingSat(script)) return;
    const kind = isGiven ? 'snapshots-allowed' : 'snapshots-stopped';
    await addEvents(script.id, await sessionIdOf(script, visit), [{ kind, occurredAt: now() }]);
  });
}

export async function addSnapshot(script: Script, file: File, visit: Visit): Promise<void> {
  await checkAskedFor(script);
  checkBeingWatched(script);
  await checkAllowed(script);
  const { content } = await readUpload(file, {
    accepted: imageTypes,
    longestSide: snapshotSide,
    isAlwaysJpeg: true,
  });
  const storageKey = await store('snapshots', content);
  await transaction(async () => {
    // Asked again, since consent may have been taken back while the image was being stored.
    await checkAllowed(script);
    const sessionId = await sessionIdOf(script, visit);
    await db()
      .insertInto('securitySnapshots')
      .values({ responseId: script.id, sessionId, storageKey, takenAt: now() })
      .execute();
    await changeRecord(script.id, { reviewedAt: null });
  });
}

/** One that is past its time is already gone to a reader, whenever the job comes for it. */
export function snapshotsOf(
  responseId: number,
): Promise<{ id: number; sessionId: number; storageKey: string; takenAt: Date }[]> {
  return db()
    .selectFrom('securitySnapshots')
    .select(['id', 'sessionId', 'storageKey', 'takenAt'])
    .where('responseId', '=', responseId)
    .where('takenAt', '>', fromNow(-snapshotDays * day))
    .orderBy('id')
    .execute();
}

export async function snapshotImage(script: Script, imageId: number, sessionId?: number): Promise<File> {
  const snapshot = (await snapshotsOf(script.id)).find(
    (each) => each.id === imageId && (sessionId === undefined || each.sessionId === sessionId),
  );
  return storedFile(orNotFound(snapshot).storageKey, 'snapshot.jpg');
}

export async function deleteOldSnapshots(): Promise<void> {
  await db()
    .deleteFrom('securitySnapshots')
    .where('takenAt', '<=', fromNow(-snapshotDays * day))
    .execute();
  await sweepStoredFiles();
}

async function checkAskedFor(script: Script): Promise<void> {
  const { security } = await sittingWithId(script.sittingId);
  if (security.snapshots === 'none') throw conflict('This assessment does not take snapshots.');
}

async function checkAllowed(script: Script): Promise<void> {
  const { consentedAt } = await lockedRecord(script);
  if (consentedAt === null) throw forbidden('Snapshots are taken only while you allow them.');
  const taken = await snapshotsOf(script.id);
  if (taken.length >= snapshotsPerScript)
    throw conflict(`An assessment keeps at most ${snapshotsPerScript} snapshots.`);
  if (taken.some(({ takenAt }) => takenAt > fromNow(-shortestSnapshotGap)))
    throw tooFast(`Snapshots must be at least ${shortestSnapshotGap / second} seconds apart.`);
}
