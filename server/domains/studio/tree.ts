import { sql } from 'kysely';
import { type StandardRecord, standardRecord } from '#server/domains/curriculum/index.ts';
import { db, isAnyOf } from '#server/platform/db/index.ts';
import { stepName } from '#shared/curriculum/outline.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { groupBy } from '#shared/kit/lists.ts';
import type { ActivityNode, CollectionNode, SkillNode, StandardTree } from '#shared/studio/tree.ts';

/** The slugs are what an archive knows each part by. */
export interface Tree extends StandardTree {
  grades: (StandardTree['grades'][number] & { slug: string })[];
  skills: (Omit<SkillNode, 'collections'> & { collections: TreeCollection[] })[];
}

interface TreeCollection extends CollectionNode {
  slug: string;
  subSkillId: number;
  activities: (ActivityNode & { slug: string })[];
}

export async function treeOf(standard: StandardRecord): Promise<Tree> {
  const skills = await db()
    .selectFrom('skills')
    .select(['id', 'slug', 'title', 'summary', 'prerequisites', 'retired as isRemoved'])
    .where('standardId', '=', standard.id)
    .orderBy('position')
    .orderBy('id')
    .execute();
  const collectionsOf = groupBy(await collectionsIn(skills.map(({ id }) => id)), 'skillId');
  const grades = await db().selectFrom('grades').select(['id', 'slug', 'name']).orderBy('position').execute();
  return {
    ...standard,
    isShared: standard.sharedSchoolId !== null,
    grades: grades.map((grade, position) =>
      standard.hasSteps ? { ...grade, name: stepName(position) } : grade,
    ),
    skills: skills.map((skill) => ({ ...skill, collections: collectionsOf(skill.id) })),
  };
}

export async function rereadTree({ id }: { id: number }): Promise<Tree> {
  return treeOf(orNotFound(await standardRecord(id)));
}

async function collectionsIn(skillIds: number[]): Promise<(TreeCollection & { skillId: number })[]> {
  const collections = await db()
    .selectFrom('collections')
    .innerJoin('subSkills', 'subSkills.id', 'subSkillId')
    .innerJoin('grades', 'grades.id', 'gradeId')
    .select([
      'collections.id',
      'collections.slug',
      'skillId',
      'subSkillId',
      'gradeId',
      'title',
      'retired as isRemoved',
    ])
    .where(isAnyOf('skillId', skillIds))
    .orderBy('grades.position')
    .orderBy('collections.position')
    .orderBy('collections.id')
    .execute();
  const activities = await db()
    .selectFrom('activities')
    .leftJoin('activityDrafts', 'activityId', 'id')
    .select(['id', 'slug', 'collectionId', 'type', 'retired as isRemoved'])
    .select(sql<string>`coalesce(nullif(trim(document ->> 'title'), ''), title)`.as('title'))
    .select(
      sql<
        ActivityNode['state']
      >`case when is_draft then 'new' when document is null then 'published' else 'changed' end`.as('state'),
    )
    .where(
      isAnyOf(
        'collectionId',
        collections.map(({ id }) => id),
      ),
    )
    .orderBy('position')
    .orderBy('id')
    .execute();
  const activitiesOf = groupBy(activities, 'collectionId');
  return collections.map((collection) => ({ ...collection, activities: activitiesOf(collection.id) }));
}
