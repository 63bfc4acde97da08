import { randomBytes } from 'node:crypto';
import type { Selectable, Updateable } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { db } from '#server/platform/db/index.ts';
import { topicPrefix } from '#shared/curriculum/outline.ts';
import { invalid } from '#shared/kit/errors.ts';
import { upsert } from '../library/upsert.ts';

export type StandardRecord = Selectable<Tables['standards']>;
type Facts = Pick<
  StandardRecord,
  'subjectId' | 'number' | 'name' | 'title' | 'credits' | 'mode' | 'hasSteps'
>;

const madeByEditor = { isBundled: false, isImported: false, isEdited: true };

export function standardRecord(id: number): Promise<StandardRecord | undefined> {
  return db().selectFrom('standards').selectAll().where('id', '=', id).executeTakeFirst();
}

export function standardNumbered(number: string): Promise<StandardRecord | undefined> {
  return db().selectFrom('standards').selectAll().where('number', '=', number).executeTakeFirst();
}

export async function addStandard(facts: Facts): Promise<number> {
  const added = await db()
    .insertInto('standards')
    .values({ ...facts, ...madeByEditor })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added)
    throw invalid({ number: `There is already a standard ${facts.number}. Search for it to add lessons.` });
  return added.id;
}

export async function addTopic(
  topic: Pick<StandardRecord, 'authorId' | 'subjectId' | 'name' | 'title' | 'underId' | 'sharedSchoolId'>,
): Promise<number> {
  const number = topicPrefix + randomBytes(6).toString('hex');
  const { id } = await db()
    .insertInto('standards')
    .values({ ...topic, ...madeByEditor, number, credits: 0, mode: 'internal', stage: 'published' })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function changeStandard(id: number, changes: Updateable<Tables['standards']>): Promise<void> {
  await db()
    .updateTable('standards')
    .set({ ...changes, isEdited: true })
    .where('id', '=', id)
    .execute();
}

/** Where a standard belongs, in names that mean the same on any site. */
export type Home = { slug: string; name: string } & (
  { level: string } | { code: string; university: { slug: string; name: string } }
);

/** The id of a subject or course that is known by its slugs. One that this site lacks is added. */
export async function subjectAt(home: Home): Promise<number> {
  const { slug, name } = home;
  if ('university' in home) {
    const universityId = await upsert('universities', ['slug'], home.university);
    return upsert('subjects', ['universityId', 'slug'], { universityId, slug, name, code: home.code });
  }
  const level = await db()
    .selectFrom('levels')
    .select('id')
    .where('slug', '=', home.level)
    .executeTakeFirst();
  if (!level) throw invalid({ file: `This site has no level "${home.level}".` });
  return upsert('subjects', ['levelId', 'slug'], { levelId: level.id, slug, name });
}
