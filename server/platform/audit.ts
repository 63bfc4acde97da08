import { now } from './clock.ts';
import { db } from './db/index.ts';

interface AuditEntry {
  /** Null when the operator did it from the command line. */
  actorId: number | null;
  /** The member whom it was done to. */
  memberId?: number;
  details?: Record<string, number | string | boolean | null | undefined>;
}

/** Call it inside the transaction of what it records. */
export async function audit(action: string, ...entries: AuditEntry[]): Promise<void> {
  if (entries.length === 0) return;
  const rows = entries.map(({ details = {}, ...who }) => ({
    action,
    ...who,
    details: JSON.stringify(details),
    createdAt: now(),
  }));
  await db().insertInto('auditEntries').values(rows).execute();
}
