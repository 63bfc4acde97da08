import {
  addCollection,
  changingCatalogue,
  type Lesson,
  publishedLessons,
  catalogue,
  topicsFor,
} from '#server/domains/curriculum/index.ts';
import type { Member } from '#server/platform/sessions.ts';
import {
  activitiesOf,
  hasLessons,
  isTopic,
  placesIn,
  type StandardOutline,
} from '#shared/curriculum/outline.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { documentOf } from './documents.ts';
import { startActivity } from './drafts.ts';
import { partIn, startSkill } from './outlining.ts';
import type { EditedStandard } from './policies.ts';
import { publishDraft } from './publishing.ts';

export async function sourcesFor(member: Member): Promise<StandardOutline[]> {
  return [...(await topicsFor(member.id)), ...catalogue().libraryStandards].filter(hasLessons);
}

export async function copySkill(into: EditedStandard, skillId: number): Promise<void> {
  const skill = orNotFound(
    (await sourcesFor(into.member)).flatMap(({ skills }) => skills).find(({ id }) => id === skillId),
  );
  const lessons = await publishedLessons(activitiesOf(skill).map(({ id }) => id));
  await changingCatalogue(async () => {
    const copyId = await startSkill(into.tree, {
      title: skill.title,
      summary: skill.summary,
      prerequisites: [],
    });
    for (const { grade, collections } of skill.grades) {
      const gradeId = orNotFound(into.tree.grades.find(({ slug }) => slug === grade.slug)).id;
      for (const { title, activities } of collections) {
        const collectionId = await addCollection(copyId, gradeId, title);
        for (const { id } of activities) await addFinished(into, collectionId, orNotFound(lessons.get(id)));
      }
    }
  });
}

export async function copyActivity(
  into: EditedStandard,
  collectionId: number,
  activityId: number,
): Promise<void> {
  partIn(into.tree, 'collections', collectionId);
  orNotFound(
    (await sourcesFor(into.member)).flatMap(placesIn).find(({ activity }) => activity.id === activityId),
  );
  const lesson = orNotFound((await publishedLessons([activityId])).get(activityId));
  await changingCatalogue(() => addFinished(into, collectionId, lesson));
}

/** A teacher's is ready to set at once. In the library it waits as a draft. Call it inside `changingCatalogue`. */
export async function addFinished(
  { member, standard }: Pick<EditedStandard, 'member' | 'standard'>,
  collectionId: number,
  lesson: Lesson,
): Promise<number> {
  const activityId = await startActivity(member, collectionId, documentOf(lesson));
  if (isTopic(standard)) await publishDraft(member, { activityId, version: 1, published: null, lesson });
  return activityId;
}
