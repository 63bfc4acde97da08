import {
  addCollection,
  addSkill,
  changeSkill,
  changeStandard,
  changingCatalogue,
  renameCollection,
  reorderParts,
  retirePart,
} from '#server/domains/curriculum/index.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { conflict, invalid, orNotFound } from '#shared/kit/errors.ts';
import type { treeApi } from '#shared/studio/tree-api.ts';
import { inUse, listsIn, type PartKind, type StandardTree } from '#shared/studio/tree.ts';

type Api = typeof treeApi;

export async function saveSkill(
  tree: StandardTree,
  { skillId, title, summary = '', prerequisiteIds }: ParsedInputOf<Api['saveSkill']>,
): Promise<void> {
  if (skillId) partIn(tree, 'skills', skillId);
  const earlier = skillId
    ? tree.skills.slice(
        0,
        tree.skills.findIndex(({ id }) => id === skillId),
      )
    : tree.skills;
  const prerequisites = earlier.filter(({ id }) => prerequisiteIds.includes(id)).map(({ slug }) => slug);
  if (prerequisites.length < new Set(prerequisiteIds).size)
    throw invalid({ prerequisiteIds: 'Choose from the skills that come before this one.' });
  const details = { title, summary, prerequisites };
  await changingCatalogue(async () => {
    if (skillId) return changeSkill(skillId, details);
    await addCollection(await startSkill(tree, details), orNotFound(tree.grades[0]).id, 'Getting started');
  });
}

/** Call it inside `changingCatalogue`. */
export async function startSkill(
  tree: StandardTree,
  details: Parameters<typeof addSkill>[1],
): Promise<number> {
  // Otherwise a later library that brought lessons of its own would publish these with them.
  if (tree.stage !== 'published') await changeStandard(tree.id, {});
  return addSkill(tree.id, details);
}

export async function createCollection(
  tree: StandardTree,
  { skillId, gradeId, title }: ParsedInputOf<Api['addCollection']>,
): Promise<void> {
  partIn(tree, 'skills', skillId);
  checkGrade(tree, gradeId);
  await changingCatalogue(() => addCollection(skillId, gradeId, title));
}

export function retitleCollection(tree: StandardTree, collectionId: number, title: string): Promise<void> {
  return changingCatalogue(() => renameCollection(partIn(tree, 'collections', collectionId), title));
}

export function reorder(tree: StandardTree, kind: PartKind, ids: number[]): Promise<void> {
  const list = inUse(orNotFound(listsIn(tree, kind).find((parts) => parts.some(({ id }) => id === ids[0]))));
  if (list.length !== ids.length || !list.every(({ id }) => ids.includes(id)))
    throw conflict('Someone has changed this list. Reload the page, and try again.');
  if (kind === 'skills') checkPrerequisitesFirst(tree, ids);
  return changingCatalogue(() => reorderParts(kind, ids));
}

export function setRemoved(
  tree: StandardTree,
  { kind, partId, isRemoved }: ParsedInputOf<Api['setRemoved']>,
): Promise<void> {
  return changingCatalogue(() => retirePart(kind, partIn(tree, kind, partId), isRemoved));
}

/** Gives the id back, unless it belongs to another standard. */
export function partIn(tree: StandardTree, kind: PartKind, partId: number): number {
  return orNotFound(
    listsIn(tree, kind)
      .flat()
      .find(({ id }) => id === partId),
  ).id;
}

export function checkGrade({ grades }: StandardTree, gradeId: number): void {
  if (!grades.some(({ id }) => id === gradeId)) throw invalid({ gradeId: 'Choose a grade from the list.' });
}

function checkPrerequisitesFirst({ skills }: StandardTree, ids: number[]): void {
  const ordered = ids.flatMap((id) => skills.find((skill) => skill.id === id) ?? []);
  for (const [index, { title, prerequisites }] of ordered.entries()) {
    const later = ordered.slice(index).find(({ slug }) => prerequisites.includes(slug));
    if (later) throw conflict(`${title} builds on ${later.title}, so it has to come after it.`);
  }
}
