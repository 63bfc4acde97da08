import { type Expression, sql, type SqlBool } from 'kysely';
import { db, isAnyOf, transaction } from '#server/platform/db/index.ts';
import {
  activitiesOf,
  isCompletedByAnswers,
  type StandardOutline,
  subSkillIdsOf,
} from '#shared/curriculum/outline.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { groupBy, unique } from '#shared/kit/lists.ts';
import type { Question } from '#shared/questions/variant.ts';
import { newestRevisions, reviseAll } from './revise.ts';

/** A revision that can go in a paper, with where its question came from. */
export interface BankQuestion {
  questionId: number;
  revisionId: number;
  subSkillId: number | null;
  usage: 'practice' | 'secure';
  authorId: number | null;
  standardId: number | null;
  /** Otherwise a teacher wrote it for their papers, and it is in no standard. */
  isFromLibrary: boolean;
}

const isCurrent = sql<SqlBool>`not questions.retired and question_revisions.id =
  (select max(id) from question_revisions where question_id = questions.id)`;

/** In teaching order, with each sub-skill's secure questions first. Video checkpoints and practice papers are left out. */
export async function libraryQuestions(standard: StandardOutline): Promise<BankQuestion[]> {
  const subSkillIds = subSkillIdsOf(standard);
  const activityIds = activitiesOf(standard)
    .filter((activity) => isCompletedByAnswers(activity) && activity.type !== 'paper')
    .map(({ id }) => id);
  const found = await bankQuestions(
    isCurrent,
    sql`questions.slug is not null`,
    sql`(${isAnyOf('questions.subSkillId', subSkillIds)} or ${isAnyOf('activityId', activityIds)})`,
  );
  return subSkillIds.flatMap(groupBy(found, 'subSkillId'));
}

/** The one most lately added comes first. */
export async function ownQuestions(authorId: number): Promise<BankQuestion[]> {
  const found = await bankQuestions(isCurrent, sql`questions.author_id = ${authorId}`);
  return found.sort((first, second) => second.questionId - first.questionId);
}

/** Those that exist, in the order asked for, even if they have since been revised or retired. */
export async function bankQuestionsWith(revisionIds: number[]): Promise<BankQuestion[]> {
  const found = await bankQuestions(isAnyOf('questionRevisions.id', revisionIds));
  return unique(revisionIds).flatMap(groupBy(found, 'revisionId'));
}

/** Adds a question, or revises one of the author's, and gives the id of its newest revision. */
export function saveOwnQuestion(authorId: number, question: Question, questionId?: number): Promise<number> {
  return transaction(async () => {
    const own =
      questionId === undefined
        ? db().insertInto('questions').values({ authorId, usage: 'secure' }).returning('id')
        : db()
            .selectFrom('questions')
            .select('id')
            .where('id', '=', questionId)
            .where('authorId', '=', authorId)
            .forUpdate();
    const { id } = orNotFound(await own.executeTakeFirst());
    await reviseAll([{ id, question }]);
    return orNotFound((await newestRevisions([id])).get(id)).id;
  });
}

function bankQuestions(...conditions: Expression<SqlBool>[]): Promise<BankQuestion[]> {
  return db()
    .selectFrom('questionRevisions')
    .innerJoin('questions', 'questions.id', 'questionRevisions.questionId')
    .leftJoin('activities', 'activities.id', 'questions.activityId')
    .leftJoin('collections', 'collections.id', 'activities.collectionId')
    .leftJoin('subSkills', (join) =>
      join.on(sql<boolean>`sub_skills.id = coalesce(questions.sub_skill_id, collections.sub_skill_id)`),
    )
    .leftJoin('skills', 'skills.id', 'subSkills.skillId')
    .select([
      'questionId',
      'standardId',
      'questionRevisions.id as revisionId',
      'subSkills.id as subSkillId',
      'usage',
      'authorId',
      sql<boolean>`questions.slug is not null`.as('isFromLibrary'),
    ])
    .where((row) => row.and(conditions))
    .orderBy('collections.position', (order) => order.asc().nullsFirst())
    .orderBy('activities.position')
    .orderBy('questions.position')
    .execute();
}
