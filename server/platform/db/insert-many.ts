import { type Insertable, sql } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { db, runSql } from './index.ts';

/** Inserts any number of like rows as one JSON document, skipping those already there. They may bring their own ids. */
export async function insertMany<Table extends keyof Tables>(
  table: Table,
  rows: Insertable<Tables[Table]>[],
): Promise<void> {
  const names = Object.keys(rows[0] ?? {});
  if (names.length === 0) return;
  const { rows: columns } = await sql<{ name: string; type: string }>`
    select attname as name, format_type(atttypid, null) as type from pg_attribute
    where attrelid = ${inSnakeCase(table)}::regclass and attname = any(${names.map(inSnakeCase)})`.execute(
    db(),
  );
  // JSON columns are written as text, which must be parsed rather than stored as a JSON string.
  const given = columns.map(({ name, type }) => `${name} ${type === 'jsonb' ? 'text' : type}`);
  const documents = rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([name, value]) => [inSnakeCase(name), value])),
  );
  await runSql(
    `insert into ${inSnakeCase(table)} (${columns.map(({ name }) => name).join()}) overriding system value
     select ${columns.map(({ name, type }) => `${name}::${type}`).join()} from json_to_recordset($1::text::json) as given(${given.join()})
     on conflict do nothing`,
    [JSON.stringify(documents)],
  );
}

export function inSnakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}
