// The database's own description of its tables, for work that treats them all alike.
import { sql } from 'kysely';
import { db, runSql } from './index.ts';

export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

export async function allTables(): Promise<Table[]> {
  const { rows } = await sql<Table>`
    select relname as name,
      json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = current_schema()::regnamespace and relkind = 'r' and attnum > 0 and not attisdropped
    group by relname order by relname`.execute(db());
  return rows;
}

export async function dropAllTables(): Promise<void> {
  const names = (await allTables()).map(({ name }) => quoted(name));
  if (names.length > 0) await runSql(`drop table ${names.join()} cascade`);
}

/** The last id given out, by `table.column`. */
export async function readSequences(): Promise<Record<string, number>> {
  const { rows } = await sql<{ name: string; last: number | null }>`
    select table_name || '.' || column_name as name,
      pg_sequence_last_value(pg_get_serial_sequence(quote_ident(table_name), column_name)::regclass) as last
    from information_schema.columns
    where table_schema = current_schema() and (is_identity = 'YES' or column_default like 'nextval%')`.execute(
    db(),
  );
  return Object.fromEntries(rows.flatMap(({ name, last }) => (last === null ? [] : [[name, last]])));
}

export async function writeSequences(sequences: Record<string, number>): Promise<void> {
  for (const [name, last] of Object.entries(sequences)) {
    const [table, column] = name.split('.');
    await sql`select setval(pg_get_serial_sequence(${table}, ${column}), ${last})`.execute(db());
  }
}

/** Lets rows arrive in any order, and checks every reference afterwards. Call it inside a transaction. */
export async function withoutForeignKeys(work: () => Promise<void>): Promise<void> {
  const { rows } = await sql<{ owner: string; name: string; definition: string }>`
    select conrelid::regclass::text as owner, conname as name, pg_get_constraintdef(oid) as definition
    from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace`.execute(db());
  for (const { owner, name } of rows) await runSql(`alter table ${owner} drop constraint ${quoted(name)}`);
  await work();
  for (const { owner, name, definition } of rows)
    await runSql(`alter table ${owner} add constraint ${quoted(name)} ${definition}`);
}

/** For each unique key of a table that holds `column`, its other columns. Partial and computed keys are left out. */
export async function uniqueKeysWith(table: string, column: string): Promise<string[][]> {
  const { rows } = await sql<{ names: string[] }>`
    select json_agg(attname) as names from pg_index
    join pg_attribute on attrelid = indrelid and attnum = any(indkey)
    where indrelid = ${table}::regclass and indisunique and indpred is null and indexprs is null
    group by indexrelid`.execute(db());
  return rows
    .filter(({ names }) => names.includes(column))
    .map(({ names }) => names.filter((name) => name !== column));
}

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}
