import { sql } from 'kysely';
import { db } from '#server/platform/db/index.ts';

export interface Institution {
  id: number;
  name: string;
}

/** Adds it if it is new. */
export async function institutionNamed(name: string): Promise<Institution> {
  await db()
    .insertInto('institutions')
    .values({ name })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return db()
    .selectFrom('institutions')
    .selectAll()
    .where(sql<boolean>`lower(name) = lower(${name})`)
    .executeTakeFirstOrThrow();
}

export async function institutionNames(): Promise<string[]> {
  const rows = await db().selectFrom('institutions').select('name').orderBy('name').execute();
  return rows.map(({ name }) => name);
}

/** The one that staff have approved this member for. */
export function institutionOf(memberId: number): Promise<Institution | undefined> {
  return db()
    .selectFrom('recruiters')
    .innerJoin('institutions', 'institutions.id', 'institutionId')
    .select(['id', 'name'])
    .where('memberId', '=', memberId)
    .executeTakeFirst();
}
