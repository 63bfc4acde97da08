// Who reaches a teacher's own topic depends on classes, whose tables this reads although their domain is a later one.
import { sql } from 'kysely';
import { verificationQuery } from '#server/domains/members/index.ts';
import { now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import { hasLessons, isTopic, type StandardOutline } from '#shared/curriculum/outline.ts';
import { catalogue } from './catalogue.ts';

type Use = 'teach' | 'study';

/** A teacher's own topics, those shared with their school, and those in their classes. A student has only the last. */
export async function topicsFor(memberId: number, use: Use = 'teach'): Promise<StandardOutline[]> {
  const { rows } = await sql<{ id: number }>`
    select id from standards where author_id = ${memberId} or shared_school_id in ${verificationQuery(memberId)}
    union
    select standard_id from classroom_standards join classrooms on classrooms.id = classroom_id
    where removed_at is null and classroom_id in (
      select classroom_id from classroom_teachers where member_id = ${memberId} and (ends_at is null or ends_at > ${now()})
      union all
      select classroom_id from classroom_students where member_id = ${memberId} and ${use === 'study'})
    order by id`.execute(db());
  return rows.flatMap(({ id }) => catalogue().standardsById.get(id) ?? []).filter(isTopic);
}

/** A published standard of the library, or a topic that the member reaches. */
export async function standardFor(
  memberId: number | undefined,
  standardId: number,
  use: Use = 'teach',
): Promise<StandardOutline | undefined> {
  const standard = catalogue().standardsById.get(standardId);
  if (!standard || !isTopic(standard)) return standard;
  return memberId ? (await topicsFor(memberId, use)).find(({ id }) => id === standardId) : undefined;
}

/** Those of a member's topics that add to one of the library's standards. */
export async function topicsUnder(memberId: number, { id }: StandardOutline): Promise<StandardOutline[]> {
  const under = await db().selectFrom('standards').select('id').where('underId', '=', id).execute();
  if (under.length === 0) return [];
  return (await topicsFor(memberId, 'study')).filter(
    (topic) => hasLessons(topic) && under.some((row) => row.id === topic.id),
  );
}
