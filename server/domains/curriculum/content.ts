import { LRUCache } from 'lru-cache';
import { db, isAnyOf } from '#server/platform/db/index.ts';
import type { Template } from '#shared/questions/template/variables.ts';
import { type Question, type QuestionVariant, variantOf } from '#shared/questions/variant.ts';
import type { ActivityContent } from './library/format.ts';

export type Revision = Question & { revisionId: number };

export interface CurrentQuestion {
  questionId: number;
  activityId: number;
  revisionId: number;
}

// Revisions never change, so nothing cached from one is ever stale.
const revisions = new LRUCache<number, Revision>({ max: 5000 });
const variants = new LRUCache<string, QuestionVariant>({ max: 10_000 });

export async function questionRevision(revisionId: number): Promise<Revision> {
  const revision = revisions.get(revisionId) ?? (await readRevision(revisionId));
  revisions.set(revisionId, revision);
  return revision;
}

export function variantFor(revision: Revision, seed: number): QuestionVariant {
  // Without a template, only the order in which things are shown depends on the seed.
  return revision.template ? rememberedVariant(revision, seed) : { ...rememberedVariant(revision, 0), seed };
}

function rememberedVariant(revision: Revision, seed: number): QuestionVariant {
  const name = `${revision.revisionId}:${seed}`;
  const variant = variants.get(name) ?? variantOf(revision, seed);
  variants.set(name, variant);
  return variant;
}

/** The newest revision of each of some activities' questions, in order. */
export function currentQuestions(activityIds: number[]): Promise<CurrentQuestion[]> {
  return db()
    .selectFrom('questions')
    .innerJoin('questionRevisions', 'questionRevisions.questionId', 'questions.id')
    .select(({ fn }) => [
      'questions.id as questionId',
      'activityId',
      fn.max('questionRevisions.id').as('revisionId'),
    ])
    .where(isAnyOf('activityId', activityIds))
    .where('retired', '=', false)
    .$narrowType<{ activityId: number }>()
    .groupBy('questions.id')
    .orderBy('activityId')
    .orderBy('position')
    .execute();
}

export async function activityContent(
  activityId: number,
): Promise<ActivityContent & { markdown: string | null }> {
  const { markdown, content } = await db()
    .selectFrom('activities')
    .select(['markdown', 'content'])
    .where('id', '=', activityId)
    .executeTakeFirstOrThrow();
  return { ...content, markdown };
}

async function readRevision(revisionId: number): Promise<Revision> {
  const { template, ...row } = await db()
    .selectFrom('questionRevisions')
    .select(['type', 'stem', 'prompt', 'key', 'hints', 'solution', 'template'])
    .where('id', '=', revisionId)
    .executeTakeFirstOrThrow();
  return { ...row, revisionId, template: template as Template | null };
}
