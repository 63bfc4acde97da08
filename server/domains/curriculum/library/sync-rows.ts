import { type Insertable, type RawBuilder, sql } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { db } from '#server/platform/db/index.ts';
import { inSnakeCase } from '#server/platform/db/insert-many.ts';
import { orNotFound } from '#shared/kit/errors.ts';

/** The library leaves alone whatever an editor has changed. An editor overwrites, and marks what they change. */
export type Writer = 'library' | 'editor';

type Table = 'skills' | 'collections' | 'activities' | 'questions';
type Row = { slug: string; position: number } & Record<string, unknown>;

export interface Family<Name extends Table> {
  table: Name;
  parent: keyof Insertable<Tables[Name]> & string;
  /** All whose children are to be replaced, even by none. */
  parentIds: number[];
}

/**
 * Makes some parents' children match `items`, by slug, in a few statements however many there are.
 * Ids stay and what is left over is retired, since students' work points at it.
 */
export async function syncRows<Name extends Table, Item>(
  family: Family<Name>,
  writer: Writer,
  items: Item[],
  rowOf: (item: Item) => Row,
): Promise<(Item & { id: number; isKept: boolean })[]> {
  const rows = items.map((item): Row => ({ ...rowOf(item), retired: false }));
  const stored = rows.length > 0 ? await upsertAll(family, writer, rows) : [];
  await retireOthers(
    family,
    writer,
    stored.map(({ id }) => id),
  );
  const byPlace = new Map(stored.map((row) => [`${row.parentId}/${row.slug}`, row]));
  return items.map((item, index) => {
    const { id, isEdited } = orNotFound(
      byPlace.get(`${Number(rows[index]?.[family.parent])}/${rows[index]?.slug}`),
    );
    return { ...item, id, isKept: isEdited && writer === 'library' };
  });
}

async function upsertAll<Name extends Table>(
  { table, parent }: Family<Name>,
  writer: Writer,
  rows: Row[],
): Promise<{ id: number; parentId: number; slug: string; isEdited: boolean }[]> {
  const names = Object.keys(rows[0] ?? {});
  const columns = sql.join(names.map((name) => sql.ref(name)));
  const content = names.filter((name) => name !== 'position').map((name) => sql.ref(name));
  const documents = rows.map((row) =>
    Object.fromEntries(names.map((name) => [inSnakeCase(name), row[name]])),
  );
  const result = await sql<{ id: number; parentId: number; slug: string; isEdited: boolean }>`
    insert into ${sql.table(table)} as stored (${columns}, is_edited)
    select ${columns}, ${writer === 'editor'}
    from jsonb_populate_recordset(null::${sql.table(table)}, ${JSON.stringify(documents)}::text::jsonb)
    on conflict (${sql.ref(parent)}, slug) do update set ${writer === 'editor' ? overwriting(content) : keepingEdits(content)}
    returning id, ${sql.ref(parent)} as parent_id, slug, is_edited`.execute(db());
  return result.rows;
}

function keepingEdits(content: RawBuilder<unknown>[]): RawBuilder<unknown> {
  return sql.join([
    ...content.map(
      (column) =>
        sql`${column} = case when stored.is_edited then stored.${column} else excluded.${column} end`,
    ),
    sql`position = case when stored.is_pinned then stored.position else excluded.position end`,
  ]);
}

function overwriting(content: RawBuilder<unknown>[]): RawBuilder<unknown> {
  const differences = content.map((column) => sql`stored.${column} is distinct from excluded.${column}`);
  return sql.join([
    ...content.map((column) => sql`${column} = excluded.${column}`),
    sql`position = excluded.position`,
    sql`is_edited = stored.is_edited or ${sql.join(differences, sql` or `)}`,
    sql`is_pinned = stored.is_pinned or stored.position <> excluded.position`,
  ]);
}

async function retireOthers<Name extends Table>(
  { table, parent, parentIds }: Family<Name>,
  writer: Writer,
  keptIds: number[],
): Promise<void> {
  const isEditor = writer === 'editor';
  await sql`
    update ${sql.table(table)} set retired = true, is_edited = ${isEditor}
    where ${sql.ref(parent)} = any(${parentIds}) and id not in (select unnest(${keptIds}::integer[]))
      and not retired and (${isEditor} or not (is_edited or is_pinned))`.execute(db());
}
