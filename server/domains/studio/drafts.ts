import { sql } from 'kysely';
import { addActivity } from '#server/domains/curriculum/index.ts';
import { now } from '#server/platform/clock.ts';
import { db, lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import type { Member } from '#server/platform/sessions.ts';
import { isSameDocument } from '#shared/kit/documents.ts';
import { conflict, invalid, orNotFound } from '#shared/kit/errors.ts';
import type { ActivityDocument } from '#shared/studio/activity-fields.ts';
import type { Draft } from '#shared/studio/editing-api.ts';
import { publishedDocuments } from './documents.ts';
import { keepVersion, pastDocument } from './history.ts';

interface Stored {
  document: ActivityDocument | null;
  version: number;
  editorId: number | null;
}

export async function draftOf(activityId: number): Promise<Draft> {
  const { document, version } = await storedDraft(activityId);
  const published = (await publishedDocuments([activityId])).get(activityId) ?? null;
  return { document: orNotFound(document ?? published), version, published };
}

/** Adds an unpublished activity to the end of a collection. */
export function startActivity(
  member: Member,
  collectionId: number,
  document: ActivityDocument,
): Promise<number> {
  return transaction(async () => {
    const activityId = await addActivity(collectionId, document);
    await writeDraft(member, activityId, document);
    return activityId;
  });
}

export async function saveDraft(
  member: Member,
  activityId: number,
  version: number,
  document: ActivityDocument,
): Promise<{ version: number }> {
  const { published, document: current } = await draftOf(activityId);
  if (document.type !== current.type)
    throw invalid({ document: 'An activity keeps the type that it was made with.' });
  return transaction(async () => {
    await lockDraft(activityId, version);
    return {
      version: await writeDraft(member, activityId, isSameDocument(document, published) ? null : document),
    };
  });
}

/** Keeps the saved draft in the history. */
export function setAside(activityId: number): Promise<void> {
  return transaction(async () => {
    const { document, editorId } = await storedDraft(activityId);
    if (document) await keepVersion(activityId, 'set-aside', document, editorId);
  });
}

export async function revert(
  member: Member,
  activityId: number,
  version: number,
  versionId?: number,
): Promise<Draft> {
  const { published } = await draftOf(activityId);
  const document = orNotFound(versionId ? await pastDocument(activityId, versionId) : published);
  await transaction(async () => {
    await lockDraft(activityId, version);
    await setAside(activityId);
    await writeDraft(member, activityId, isSameDocument(document, published) ? null : document);
  });
  return draftOf(activityId);
}

/** Refuses unless the draft is still at the version that the editor has. */
export async function lockDraft(activityId: number, version: number): Promise<void> {
  await lockUntilCommit(`draft:${activityId}`);
  if ((await storedDraft(activityId)).version !== version)
    throw conflict('Someone else has changed this since you opened it.');
}

/** Null means that the draft is what is published. Returns the new version. */
export async function writeDraft(
  editor: Pick<Member, 'id'> | null,
  activityId: number,
  document: ActivityDocument | null,
): Promise<number> {
  const row = {
    document: document && JSON.stringify(document),
    editorId: editor?.id ?? null,
    savedAt: now(),
    ...(!document && { faults: [] }),
  };
  const { version } = await db()
    .insertInto('activityDrafts')
    .values({ activityId, version: 1, ...row })
    .onConflict((existing) =>
      existing.column('activityId').doUpdateSet({ ...row, version: sql`activity_drafts.version + 1` }),
    )
    .returning('version')
    .executeTakeFirstOrThrow();
  return version;
}

async function storedDraft(activityId: number): Promise<Stored> {
  const row = await db()
    .selectFrom('activityDrafts')
    .select(['document', 'version', 'editorId'])
    .where('activityId', '=', activityId)
    .executeTakeFirst();
  return (row as Stored | undefined) ?? { document: null, version: 0, editorId: null };
}
