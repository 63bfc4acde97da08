import { type SelectQueryBuilder, sql } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { now } from '../clock.ts';
import { compiledOnce } from './compiled-once.ts';
import { db } from './index.ts';

/** A query about one member that takes nothing else, not even the time, and that selects no dates. */
export type MemberQuery<Row> = (
  memberId: number,
) => Pick<SelectQueryBuilder<Tables, never, Row>, 'execute' | 'compile' | 'toOperationNode'>;

/** One that also takes the time, to hand to SQL and not to work with. */
export type TimelyQuery<Row> = (memberId: number, moment: Date) => ReturnType<MemberQuery<Row>>;

type Results<Queries> = {
  [Name in keyof Queries]: Queries[Name] extends TimelyQuery<infer Row> ? Row[] : never;
};

/**
 * Makes one statement of several, compiled once. For a page that every student opens, building queries and
 * waiting for each in turn cost far more than the database's own work.
 */
export function readTogether<Queries extends Record<string, TimelyQuery<unknown>>>(
  queries: Queries,
): (memberId: number) => Promise<Results<Queries>> {
  const read = compiledOnce(({ memberId, moment }: { memberId: number; moment: Date }) => {
    const lists = Object.entries(queries).map(
      ([name, query]) =>
        sql`(select coalesce(json_agg(found), '[]') from ${query(memberId, moment)} as found) as ${sql.ref(name)}`,
    );
    return {
      compile: () => sql<Record<string, Record<string, unknown>[]>>`select ${sql.join(lists)}`.compile(db()),
    };
  });
  return async (memberId) => {
    const [lists = {}] = (await read({ memberId, moment: now() })).rows;
    return Object.fromEntries(
      Object.entries(lists).map(([name, list]) => [name, inCamelCase(list)]),
    ) as Results<Queries>;
  };
}

function inCamelCase(rows: Record<string, unknown>[]): Record<string, unknown>[] {
  const names = Object.keys(rows[0] ?? {}).map((column) => [column, camelCase(column)] as const);
  return rows.map((row) => {
    const renamed: Record<string, unknown> = {};
    for (const [column, name] of names) renamed[name] = row[column];
    return renamed;
  });
}

function camelCase(name: string): string {
  return name.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());
}
