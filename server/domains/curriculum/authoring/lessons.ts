import { sql } from 'kysely';
import { db, isAnyOf } from '#server/platform/db/index.ts';
import { groupBy } from '#shared/kit/lists.ts';
import type { Template } from '#shared/questions/template/variables.ts';
import type { ActivityContent } from '../library/format.ts';
import type { LibraryActivity } from '../library/parse-activity.ts';
import type { LibraryQuestion } from '../library/parse-question.ts';
import { storeQuestions } from '../library/store-questions.ts';
import { adoptMedia } from '../media/store.ts';

/** All that an activity teaches and asks. */
export type Lesson = Omit<LibraryActivity, 'file' | 'slug'>;

/** What students get now, by activity. Each file has its name in the media store. */
export async function publishedLessons(activityIds: number[]): Promise<Map<number, Lesson>> {
  const rows = await db()
    .selectFrom('activities')
    .select(['id', 'type', 'title', 'minutes', 'markdown', 'content'])
    .where(isAnyOf('id', activityIds))
    .where('isDraft', '=', false)
    .execute();
  const questionsOf = await questionsIn('activityId', activityIds);
  const lessons = new Map<number, Lesson>();
  for (const { id, content, ...row } of rows)
    lessons.set(id, { ...row, content: await withFiles(content, adoptMedia), questions: questionsOf(id) });
  return lessons;
}

/** Returns how to look up the current questions of each activity or sub-skill. */
export async function questionsIn(
  parent: 'activityId' | 'subSkillId',
  ids: number[],
): Promise<(id: number) => LibraryQuestion[]> {
  const rows = await db()
    .selectFrom('questions')
    .innerJoin('questionRevisions as revision', 'revision.questionId', 'questions.id')
    .select([
      `${parent} as ownerId`,
      'slug',
      'type',
      'stem',
      'prompt',
      'key',
      'hints',
      'solution',
      'template',
    ])
    .where(isAnyOf(parent, ids))
    .where('retired', '=', false)
    .where(
      sql<boolean>`revision.id = (select max(id) from question_revisions where question_id = questions.id)`,
    )
    .orderBy('position')
    .$narrowType<{ slug: string }>()
    .execute();
  const rowsOf = groupBy(rows, 'ownerId');
  return (id) =>
    rowsOf(id).map(({ ownerId: _, template, ...row }) => ({ ...row, template: template as Template | null }));
}

/** Call it inside `changingCatalogue`. Returns the ids of the questions that it added or revised. */
export async function publishLesson(
  id: number,
  { questions, content, ...lesson }: Lesson,
): Promise<number[]> {
  const { collectionId } = await db()
    .updateTable('activities')
    .set({ ...lesson, content: JSON.stringify(content), isDraft: false, isEdited: true })
    .where('id', '=', id)
    .returning('collectionId')
    .executeTakeFirstOrThrow();
  await pinAbove(collectionId);
  return storeQuestions('activityId', [{ id, questions }], 'editor');
}

export async function withFiles(
  content: ActivityContent,
  rename: (path: string) => string | Promise<string>,
): Promise<ActivityContent> {
  const renamed = structuredClone(content);
  for (const file of renamed.attachments ?? []) file.path = await rename(file.path);
  if (renamed.video) {
    renamed.video.path = await rename(renamed.video.path);
    renamed.video.captionsPath = await rename(renamed.video.captionsPath);
  }
  return renamed;
}

/** Or a later library could retire the skill or the collection, and hide the editor's work with it. */
async function pinAbove(collectionId: number): Promise<void> {
  const { subSkillId } = await db()
    .updateTable('collections')
    .set({ isPinned: true })
    .where('id', '=', collectionId)
    .returning('subSkillId')
    .executeTakeFirstOrThrow();
  await db()
    .updateTable('skills')
    .set({ isPinned: true })
    .where('id', '=', db().selectFrom('subSkills').select('skillId').where('id', '=', subSkillId))
    .execute();
}
