import { now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { Visit } from '#server/platform/http/visit.ts';
import type { ReportedEvent } from '#shared/assessments/security-api.ts';
import { type SecurityEventKind, securityLimits } from '#shared/assessments/security-rules.ts';
import { conflict } from '#shared/kit/errors.ts';
import { type Script, scriptWithId, sittingWithId } from '../records.ts';
import { changeRecord, checkBeingWatched, lockedRecord, sessionIdOf } from './record.ts';

interface NewEvent {
  kind: SecurityEventKind;
  occurredAt: Date;
  characters?: number;
  key?: string;
}

/** A browser also calls with no events as it opens the script, which is how a change of device is noticed. */
export async function reportEvents(script: Script, reported: ReportedEvent[], visit: Visit): Promise<void> {
  const { security } = await sittingWithId(script.sittingId);
  if (!security.logsEvents) throw conflict('This assessment does not keep a log.');
  if (!security.asksFullScreen && reported.some(({ kind }) => kind.startsWith('full-screen')))
    throw conflict('This assessment does not ask for full screen.');
  checkBeingWatched(script);

  await transaction(async () => {
    const { latestSessionId } = await lockedRecord(script);
    const sessionId = await sessionIdOf(script, visit);
    const events = reported.map((event) => dated(event, script));
    if (latestSessionId !== sessionId) {
      await changeRecord(script.id, { latestSessionId: sessionId });
      if (latestSessionId !== null) events.unshift({ kind: 'device-changed', occurredAt: now() });
    }
    await addEvents(script.id, sessionId, events);
  });
}

/** For events that no browser reported, as in the demo. */
export function recordSecurityEvents(responseId: number, events: NewEvent[]): Promise<void> {
  return transaction(async () => {
    await lockedRecord(await scriptWithId(responseId));
    await addEvents(responseId, null, events);
  });
}

/** With the record locked. What does not fit in the log is dropped, and anything new opens the review again. */
export async function addEvents(
  responseId: number,
  sessionId: number | null,
  events: NewEvent[],
): Promise<void> {
  const { logged } = await db()
    .selectFrom('securityEvents')
    .select(({ fn }) => fn.countAll().as('logged'))
    .where('responseId', '=', responseId)
    .executeTakeFirstOrThrow();
  const fitting = events.slice(0, Math.max(0, securityLimits.eventsPerScript - Number(logged)));
  if (fitting.length === 0) return;
  const added = await db()
    .insertInto('securityEvents')
    .values(fitting.map((event) => ({ ...event, responseId, sessionId })))
    .onConflict((clash) => clash.doNothing())
    .returning('id')
    .execute();
  if (added.length > 0) await changeRecord(responseId, { reviewedAt: null });
}

function dated({ key, kind, millisecondsAgo, characters }: ReportedEvent, script: Script): NewEvent {
  return {
    key,
    kind,
    characters: kind === 'paste' ? characters : undefined,
    occurredAt: new Date(Math.max(script.startedAt.getTime(), now().getTime() - millisecondsAgo)),
  };
}
