import { now } from '#server/platform/clock.ts';
import { db, isAnyOf } from '#server/platform/db/index.ts';
import { insertMany } from '#server/platform/db/insert-many.ts';
import { withSortedFields } from '#shared/kit/documents.ts';
import type { Question } from '#shared/questions/variant.ts';
import { checksumOf } from './library/files.ts';

/** Adds a revision to each question whose content has changed, and returns those questions' ids. */
export async function reviseAll(questions: { id: number; question: Question }[]): Promise<number[]> {
  const newest = await newestRevisions(questions.map(({ id }) => id));
  const rows = questions.flatMap(
    ({ id, question: { type, stem, prompt, key, hints, solution, template } }) => {
      const content = { type, stem, prompt, key, hints, solution, template };
      const checksum = checksumOf(withSortedFields(content));
      if (newest.get(id)?.checksum === checksum) return [];
      const documents = {
        prompt: JSON.stringify(prompt),
        key: JSON.stringify(key),
        template: template && JSON.stringify(template),
      };
      return { ...content, ...documents, questionId: id, checksum, createdAt: now() };
    },
  );
  await insertMany('questionRevisions', rows);
  return rows.map(({ questionId }) => questionId);
}

/** By question. */
export async function newestRevisions(
  questionIds: number[],
): Promise<Map<number, { id: number; checksum: string }>> {
  const rows = await db()
    .selectFrom('questionRevisions')
    .distinctOn('questionId')
    .select(['questionId', 'id', 'checksum'])
    .where(isAnyOf('questionId', questionIds))
    .orderBy('questionId')
    .orderBy('id', 'desc')
    .execute();
  return new Map(rows.map((row) => [row.questionId, row]));
}
