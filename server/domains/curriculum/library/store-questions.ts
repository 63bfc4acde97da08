import { sql } from 'kysely';
import { db, isAnyOf } from '#server/platform/db/index.ts';
import { reviseAll } from '../revise.ts';
import type { LibraryQuestion } from './parse-question.ts';
import { syncRows, type Writer } from './sync-rows.ts';

/** Replaces the questions of some activities, or the secure ones of some sub-skills. Returns the ids of those revised. */
export async function storeQuestions(
  parent: 'activityId' | 'subSkillId',
  owners: { id: number; questions: LibraryQuestion[] }[],
  writer: Writer,
): Promise<number[]> {
  const parentIds = owners.map(({ id }) => id);
  const usage = parent === 'activityId' ? 'practice' : 'secure';
  const stored = await syncRows(
    { table: 'questions', parent, parentIds },
    writer,
    owners.flatMap(({ id, questions }) =>
      questions.map((question, position) => ({ question, ownerId: id, position })),
    ),
    ({ question, ownerId, position }) => ({ [parent]: ownerId, usage, slug: question.slug, position }),
  );
  const revisedIds = await reviseAll(stored.filter(({ isKept }) => !isKept));
  if (writer === 'editor') await markEdited(revisedIds, parent === 'activityId' ? parentIds : []);
  return revisedIds;
}

/** An activity is kept or updated as a whole, since its settings and its questions have to agree. */
async function markEdited(questionIds: number[], activityIds: number[]): Promise<void> {
  await db().updateTable('questions').set({ isEdited: true }).where(isAnyOf('id', questionIds)).execute();
  await db()
    .updateTable('activities')
    .set({ isEdited: true })
    .where(isAnyOf('id', activityIds))
    .where(
      sql<boolean>`exists (select from questions where activity_id = activities.id and (is_edited or is_pinned))`,
    )
    .execute();
}
