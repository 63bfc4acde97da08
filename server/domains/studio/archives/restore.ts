import { createHash } from 'node:crypto';
import {
  addStandard,
  changeStandard,
  changingCatalogue,
  draftFaults,
  missingMedia,
  standardNumbered,
  storeSkills,
  subjectAt,
} from '#server/domains/curriculum/index.ts';
import { studentsWhoOpened } from '#server/domains/learning/index.ts';
import { audit } from '#server/platform/audit.ts';
import type { ByteSource } from '#server/platform/byte-source.ts';
import { db } from '#server/platform/db/index.ts';
import { mediaIn } from '#shared/curriculum/media.ts';
import { standardLabel } from '#shared/curriculum/outline.ts';
import { conflict } from '#shared/kit/errors.ts';
import { unique } from '#shared/kit/lists.ts';
import { differencesBetween } from '#shared/studio/differences.ts';
import { activityDocument } from '#shared/studio/activity-fields.ts';
import type { RestorePlan } from '#shared/studio/exchange-api.ts';
import { activitiesIn } from '#shared/studio/tree.ts';
import { faultsIn } from '../checks.ts';
import { publishedDocuments } from '../documents.ts';
import { setAside, writeDraft } from '../drafts.ts';
import { keepIfUnrecorded, keepVersion } from '../history.ts';
import { rereadTree, type Tree, treeOf } from '../tree.ts';
import { type Contents, contentsOf } from './contents.ts';
import { changesBetween, itemsIn } from './plan.ts';
import { readArchive, unusable } from './read.ts';

interface Comparison extends RestorePlan {
  wanted: Contents;
  present?: Contents;
  tree?: Tree;
}

export async function planRestore(source: ByteSource): Promise<Comparison> {
  const comparison = await compare(await readArchive(source));
  const faults = await faultsInArchive(comparison);
  if (faults.length > 0) throw unusable(faults);
  return comparison;
}

/** Without a fingerprint it makes whatever changes there are. The operator has no member. */
export async function restoreArchive(
  source: ByteSource,
  actorId: number | null,
  fingerprint?: string,
): Promise<RestorePlan & { id: number }> {
  const { wanted } = await planRestore(source);
  return changingCatalogue(async () => {
    const plan = await compare(wanted);
    if (fingerprint !== undefined && fingerprint !== plan.fingerprint)
      throw conflict(
        'This standard has changed since the preview. Choose the archive again to see what would change now.',
      );
    const id = plan.tree && plan.changes.length === 0 ? plan.tree.id : await apply(plan, actorId);
    return { ...plan, id };
  });
}

async function compare(archived: Contents): Promise<Comparison> {
  const standard = await standardNumbered(archived.number);
  const tree = standard && (await treeOf(standard));
  const present = tree && (await contentsOf(tree));
  // Restoring never takes a standard away from the students who are using it.
  const wanted = present?.stage === 'published' ? { ...archived, stage: present.stage } : archived;
  const changes = changesBetween(present, wanted, tree);
  return {
    wanted,
    present,
    tree,
    standard: standardLabel(wanted),
    changes,
    students: await studentsWhoOpened(activitiesIn(tree?.skills ?? []).map(({ id }) => id)),
    fingerprint: createHash('sha256')
      .update(JSON.stringify([changes, present ? [...itemsIn(present)] : null]))
      .digest('base64url'),
  };
}

async function faultsInArchive({ wanted, present }: Comparison): Promise<string[]> {
  const known = present && itemsIn(present);
  const grades = (await db().selectFrom('grades').select('slug').execute()).map(({ slug }) => slug);
  const faults = unique(
    wanted.skills.flatMap(({ collections }) => collections.map(({ grade }) => grade)),
  ).flatMap((grade) => (grades.includes(grade) ? [] : `This site has no grade "${grade}".`));
  for (const [key, { what, document }] of itemsIn(wanted)) {
    if (!document) continue;
    const own = activityDocument.safeParse(document).success
      ? await faultsIn(document, known?.get(key)?.document ?? null, { member: null, isForLibrary: false })
      : ['It is larger than the studio can edit.'];
    faults.push(...own.map((fault) => `${what}: ${fault}`));
  }
  const secure = wanted.skills.flatMap(({ secureQuestions }) => secureQuestions);
  if ((await missingMedia(mediaIn(secure))).length > 0)
    faults.push('A secure question’s picture is missing.');
  return [
    ...faults,
    ...secure.flatMap((question) => draftFaults(question).map((fault) => `${question.file}: ${fault}`)),
  ];
}

async function apply({ wanted, tree }: Comparison, actorId: number | null): Promise<number> {
  const { number, name, title, credits, mode, hasSteps, stage, home, skills } = wanted;
  const facts = { name, title, credits, mode, hasSteps, subjectId: await subjectAt(home) };
  const id = tree?.id ?? (await addStandard({ ...facts, number }));
  const before = await publishedDocuments(activitiesIn(tree?.skills ?? []).map((activity) => activity.id));
  await changeStandard(id, { ...facts, stage });
  const gradeIds = new Map((await rereadTree({ id })).grades.map((grade) => [grade.slug, grade.id]));
  await storeSkills(skills, { gradeIds, standardIds: new Map([[number, id]]) }, 'editor');

  const activityIds = activitiesIn((await rereadTree({ id })).skills).map((activity) => activity.id);
  for (const [activityId, document] of await publishedDocuments(activityIds)) {
    const earlier = before.get(activityId) ?? null;
    if (differencesBetween(earlier, document).length === 0) continue;
    if (earlier) await keepIfUnrecorded(activityId, earlier);
    // A draft of the replaced version would otherwise undo the restore when it was published.
    await setAside(activityId);
    await writeDraft(null, activityId, null);
    await keepVersion(activityId, 'restored', document, actorId);
  }
  await audit('studio.archive-restored', { actorId, details: { standardId: id } });
  return id;
}
