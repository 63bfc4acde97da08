import { now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import type { Question } from '#shared/questions/variant.ts';
import { checksumOf } from './library/files.ts';

/** Gives the id of the question's newest revision, after adding one if the content has changed. */
export async function revise(
  questionId: number,
  { type, stem, prompt, key, hints, solution, template }: Question,
): Promise<number> {
  const content = { type, stem, prompt, key, hints, solution, template };
  const checksum = checksumOf(withSortedFields(content));
  const current = await db()
    .selectFrom('questionRevisions')
    .select(['id', 'checksum'])
    .where('questionId', '=', questionId)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (current?.checksum === checksum) return current.id;
  const documents = {
    prompt: JSON.stringify(prompt),
    key: JSON.stringify(key),
    template: template && JSON.stringify(template),
  };
  const { id } = await db()
    .insertInto('questionRevisions')
    .values({ ...content, ...documents, questionId, checksum, createdAt: now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** The database reorders a document's fields, and a question that is read and saved again has not changed. */
function withSortedFields(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedFields);
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).sort(([first], [second]) => (first < second ? -1 : 1));
  return Object.fromEntries(fields.map(([name, field]) => [name, withSortedFields(field)]));
}
