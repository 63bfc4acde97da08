import { db } from '#server/platform/db/index.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { unique } from '#shared/kit/lists.ts';
import { revise } from '../revise.ts';
import type { LibraryActivity } from './parse-activity.ts';
import type { LibraryQuestion } from './parse-question.ts';
import type { LibrarySkill } from './parse.ts';
import type { StoredCurriculum } from './store-curriculum.ts';
import { upsert } from './upsert.ts';

/** What the library no longer has is retired rather than deleted, since students' work points at it. */
export async function storeSkills(
  skills: LibrarySkill[],
  { gradeIds, standardIds }: StoredCurriculum,
): Promise<void> {
  await db().updateTable('activities').set({ retired: true }).execute();
  // A question without a slug is a teacher's own.
  await db().updateTable('questions').set({ retired: true }).where('slug', 'is not', null).execute();
  await db().deleteFrom('skillPrerequisites').execute();
  for (const { standardNumber, collections, secureQuestions, prerequisites, ...skill } of skills) {
    const standardId = orNotFound(standardIds.get(standardNumber));
    const skillId = await upsert('skills', ['standardId', 'slug'], { ...skill, standardId });
    await storePrerequisites(standardId, skillId, prerequisites);
    for (const grade of unique(collections.map((collection) => collection.grade))) {
      const gradeId = orNotFound(gradeIds.get(grade));
      const subSkillId = await upsert('subSkills', ['skillId', 'gradeId'], { skillId, gradeId });
      const isAtGrade = (part: { grade: string }): boolean => part.grade === grade;
      await storeCollections(subSkillId, collections.filter(isAtGrade));
      await storeQuestions({ subSkillId, usage: 'secure' }, secureQuestions.filter(isAtGrade));
    }
  }
}

async function storePrerequisites(standardId: number, skillId: number, slugs: string[]): Promise<void> {
  if (slugs.length === 0) return;
  const skills = await db()
    .selectFrom('skills')
    .select('id')
    .where('standardId', '=', standardId)
    .where('slug', 'in', slugs)
    .execute();
  await db()
    .insertInto('skillPrerequisites')
    .values(skills.map(({ id }) => ({ skillId, prerequisiteId: id })))
    .execute();
}

async function storeCollections(subSkillId: number, collections: LibrarySkill['collections']): Promise<void> {
  for (const [position, { slug, title, activities }] of collections.entries()) {
    const row = { subSkillId, slug, title, position };
    await storeActivities(await upsert('collections', ['subSkillId', 'slug'], row), activities);
  }
}

async function storeActivities(collectionId: number, activities: LibraryActivity[]): Promise<void> {
  for (const [position, { file: _, questions, ...activity }] of activities.entries()) {
    const row = {
      ...activity,
      content: JSON.stringify(activity.content),
      collectionId,
      position,
      retired: false,
    };
    const activityId = await upsert('activities', ['collectionId', 'slug'], row);
    await storeQuestions({ activityId }, questions);
  }
}

async function storeQuestions(
  owner: { activityId: number } | { subSkillId: number; usage: 'secure' },
  questions: LibraryQuestion[],
): Promise<void> {
  const place = 'activityId' in owner ? 'activityId' : 'subSkillId';
  for (const [position, question] of questions.entries()) {
    const row = { ...owner, slug: question.slug, position, retired: false };
    await revise(await upsert('questions', [place, 'slug'], row), question);
  }
}
