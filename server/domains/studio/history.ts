import { sql } from 'kysely';
import { now } from '#server/platform/clock.ts';
import { db, isoText } from '#server/platform/db/index.ts';
import { isSameDocument } from '#shared/kit/documents.ts';
import type { ActivityDocument } from '#shared/studio/activity-fields.ts';
import type { PastVersion } from '#shared/studio/editing-api.ts';

const mostShown = 50;

export async function keepVersion(
  activityId: number,
  kind: PastVersion['kind'],
  document: ActivityDocument,
  editorId: number | null,
): Promise<void> {
  await db()
    .insertInto('activityHistory')
    .values({ activityId, kind, document: JSON.stringify(document), editorId, createdAt: now() })
    .execute();
}

/** The library installs its versions without the studio, so one is only kept when it is about to be replaced. */
export async function keepIfUnrecorded(activityId: number, published: ActivityDocument): Promise<void> {
  const latest = await db()
    .selectFrom('activityHistory')
    .select('document')
    .where('activityId', '=', activityId)
    .where('kind', '!=', 'set-aside')
    .orderBy('id', 'desc')
    .executeTakeFirst();
  if (!isSameDocument(latest?.document, published)) await keepVersion(activityId, 'found', published, null);
}

export function historyOf(activityId: number): Promise<PastVersion[]> {
  return db()
    .selectFrom('activityHistory')
    .leftJoin('members', 'members.id', 'editorId')
    .select(['activityHistory.id', 'kind', isoText('activityHistory.createdAt').as('createdAt')])
    .select([
      sql<ActivityDocument>`document`.as('document'),
      sql<string | null>`first_name || ' ' || last_name`.as('editor'),
    ])
    .where('activityId', '=', activityId)
    .orderBy('activityHistory.id', 'desc')
    .limit(mostShown)
    .execute();
}

export async function pastDocument(
  activityId: number,
  versionId: number,
): Promise<ActivityDocument | undefined> {
  const found = await db()
    .selectFrom('activityHistory')
    .select('document')
    .where('id', '=', versionId)
    .where('activityId', '=', activityId)
    .executeTakeFirst();
  return found?.document as ActivityDocument | undefined;
}
