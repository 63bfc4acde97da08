// The parts of a standard's outline, as an editor changes them. Call these inside `changingCatalogue`.
import { randomBytes } from 'node:crypto';
import { type RawBuilder, sql } from 'kysely';
import { db } from '#server/platform/db/index.ts';
import type { ActivityOutline } from '#shared/curriculum/outline.ts';
import { fold } from '#shared/kit/text.ts';

export type PartTable = 'skills' | 'collections' | 'activities';

interface SkillDetails {
  title: string;
  summary: string;
  /** Slugs. */
  prerequisites: string[];
}

export async function addSkill(standardId: number, skill: SkillDetails): Promise<number> {
  const { id } = await db()
    .insertInto('skills')
    .values({ ...skill, standardId, ...newPart('skills', 'standardId', standardId, skill.title) })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function changeSkill(id: number, skill: SkillDetails): Promise<void> {
  await db()
    .updateTable('skills')
    .set({ ...skill, isEdited: true })
    .where('id', '=', id)
    .execute();
}

/** A skill's first collection at a grade makes its sub-skill. */
export async function addCollection(skillId: number, gradeId: number, title: string): Promise<number> {
  const { id: subSkillId } = await db()
    .insertInto('subSkills')
    .values({ skillId, gradeId })
    .onConflict((conflict) => conflict.columns(['skillId', 'gradeId']).doUpdateSet({ gradeId }))
    .returning('id')
    .executeTakeFirstOrThrow();
  const { id } = await db()
    .insertInto('collections')
    .values({ title, subSkillId, ...newPart('collections', 'subSkillId', subSkillId, title) })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function renameCollection(id: number, title: string): Promise<void> {
  await db().updateTable('collections').set({ title, isEdited: true }).where('id', '=', id).execute();
}

/** It stays out of the catalogue until it is published. */
export async function addActivity(
  collectionId: number,
  { type, title, minutes }: Omit<ActivityOutline, 'id'>,
): Promise<number> {
  const { id } = await db()
    .insertInto('activities')
    .values({
      type,
      title,
      minutes,
      collectionId,
      content: '{}',
      isDraft: true,
      ...newPart('activities', 'collectionId', collectionId, title),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function reorderParts(table: PartTable, ids: number[]): Promise<void> {
  await db()
    .updateTable(table)
    .set({ position: sql`array_position(${ids}::integer[], id) - 1`, isPinned: true })
    .where('id', 'in', ids)
    .execute();
}

export async function retirePart(table: PartTable, id: number, retired: boolean): Promise<void> {
  await db().updateTable(table).set({ retired, isEdited: true }).where('id', '=', id).execute();
}

function newPart(
  table: PartTable,
  parent: string,
  parentId: number,
  title: string,
): { slug: string; position: RawBuilder<number>; isEdited: true } {
  const words =
    fold(title)
      .match(/[a-z\d]+/g)
      ?.slice(0, 6) ?? [];
  return {
    // The random end keeps it apart from whatever a later library or another site may name.
    slug: [...words, randomBytes(3).toString('hex')].join('-'),
    position: sql`(select coalesce(max(position) + 1, 0) from ${sql.table(table)} where ${sql.ref(parent)} = ${parentId})`,
    isEdited: true,
  };
}
