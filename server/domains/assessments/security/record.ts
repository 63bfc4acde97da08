import type { Selectable } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { db } from '#server/platform/db/index.ts';
import { describeDevice } from '#server/platform/http/device.ts';
import type { Visit } from '#server/platform/http/visit.ts';
import { sign } from '#server/platform/secrets.ts';
import { sessionHashOf } from '#server/platform/sessions.ts';
import { conflict } from '#shared/kit/errors.ts';
import { isBeingSat, type Script } from '../records.ts';

export type SecurityRecord = Selectable<Tables['securityRecords']>;

/** Made when first needed. Security calls take turns on this row, and leave the script's own to its answers. */
export function lockedRecord({ id, memberId }: Pick<Script, 'id' | 'memberId'>): Promise<SecurityRecord> {
  return db()
    .insertInto('securityRecords')
    .values({ responseId: id, memberId })
    .onConflict((clash) => clash.column('responseId').doUpdateSet({ memberId }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function changeRecord(responseId: number, changes: Partial<SecurityRecord>): Promise<void> {
  await db().updateTable('securityRecords').set(changes).where('responseId', '=', responseId).execute();
}

/** Which signed-in browser is calling. Nothing of it is kept but words like "Chrome on Windows". */
export async function sessionIdOf(script: Script, visit: Visit): Promise<number> {
  const device = describeDevice(visit.request.get('user-agent') ?? '');
  const { id } = await db()
    .insertInto('securitySessions')
    .values({ responseId: script.id, sessionHash: sign(`script-${script.id}`, sessionHashOf(visit)), device })
    .onConflict((clash) => clash.columns(['responseId', 'sessionHash']).doUpdateSet({ device }))
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export function checkBeingWatched(script: Script): void {
  if (!isBeingSat(script)) throw conflict('This assessment has finished, so nothing more is recorded.');
}

/** Its events and snapshots go with it, and the next sweep takes the images from the store. */
export async function forgetSecurityOf(memberId: number): Promise<void> {
  await db().deleteFrom('securityRecords').where('memberId', '=', memberId).execute();
}
