import * as z from 'zod/mini';
import { activityType } from '#shared/curriculum/outline.ts';
import { id } from '#shared/kit/fields.ts';

export const stage = z.enum(['draft', 'review', 'published']);

export type Stage = z.output<typeof stage>;

export const stageNames: Record<Stage, string> = {
  draft: 'Draft',
  review: 'In review',
  published: 'Published',
};

const part = { id, title: z.string(), isRemoved: z.boolean() };

const activityNode = z.object({
  ...part,
  type: activityType,
  /** `new` has never been published, and `changed` has a draft that students do not get yet. */
  state: z.enum(['new', 'changed', 'published']),
});

const collectionNode = z.object({ ...part, gradeId: id, activities: z.array(activityNode) });

const skillNode = z.object({
  ...part,
  slug: z.string(),
  summary: z.string(),
  /** Slugs. */
  prerequisites: z.array(z.string()),
  collections: z.array(collectionNode),
});

export const standardCard = z.object({
  id,
  number: z.string(),
  name: z.string(),
  title: z.string(),
  subject: z.string(),
  stage,
  skillCount: z.int(),
  /** Otherwise it is as the library or an import left it. */
  isEdited: z.boolean(),
  /** Who shared it, for a colleague's topic. */
  sharedBy: z.nullable(z.string()),
});

/** A standard or topic as its editors see it, with what is unpublished or removed. */
export const standardTree = z.object({
  id,
  number: z.string(),
  name: z.string(),
  title: z.string(),
  subjectId: id,
  credits: z.int(),
  mode: z.enum(['internal', 'external']),
  hasSteps: z.boolean(),
  stage,
  reviewedBy: z.nullable(z.string()),
  isShared: z.boolean(),
  grades: z.array(z.object({ id, name: z.string() })),
  skills: z.array(skillNode),
});

export const partKind = z.enum(['skills', 'collections', 'activities']);

export type PartKind = z.output<typeof partKind>;
export type ActivityNode = z.output<typeof activityNode>;
export type CollectionNode = z.output<typeof collectionNode>;
export type SkillNode = z.output<typeof skillNode>;
export type StandardCard = z.output<typeof standardCard>;
export type StandardTree = z.output<typeof standardTree>;

export function inUse<Part extends { isRemoved: boolean }>(parts: Part[]): Part[] {
  return parts.filter(({ isRemoved }) => !isRemoved);
}

/** Those that are not removed, themselves or with what holds them. */
export function activitiesIn(skills: SkillNode[]): ActivityNode[] {
  return inUse(skills).flatMap((skill) =>
    inUse(skill.collections).flatMap((collection) => inUse(collection.activities)),
  );
}

/** Every list of one kind that has an order of its own. */
export function listsIn(
  { skills, grades }: StandardTree,
  kind: PartKind,
): { id: number; title: string; isRemoved: boolean }[][] {
  if (kind === 'skills') return [skills];
  if (kind === 'activities')
    return skills.flatMap(({ collections }) => collections.map(({ activities }) => activities));
  return skills.flatMap(({ collections }) =>
    grades.map((grade) => collections.filter(({ gradeId }) => gradeId === grade.id)),
  );
}
