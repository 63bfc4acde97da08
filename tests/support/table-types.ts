import { sql } from 'kysely';
import { db } from '#server/platform/db/index.ts';

const types = {
  integer: 'number',
  bigint: 'number',
  'double precision': 'number',
  bytea: 'Uint8Array',
  boolean: 'boolean',
  text: 'string',
  _text: 'string[]',
  _int4: 'number[]',
  _bool: 'boolean[]',
  'character varying': 'string',
  'timestamp with time zone': 'Date',
};

const camelCase = (name) => name.replace(/_(\w)/g, (_, letter) => letter.toUpperCase());

/** The source of server/db/tables.ts, read from the migrated database. */
export async function tableTypes() {
  const { rows: columns } = await sql`
    select table_name, column_name, coalesce(nullif(data_type, 'ARRAY'), udt_name) as data_type, is_nullable = 'YES' as is_nullable,
      column_default is not null or is_identity = 'YES' as is_generated,
      (select string_agg(pg_get_constraintdef(oid), ' ') from pg_constraint
        where conrelid = table_name::regclass and contype = 'c' and conkey = array[ordinal_position::smallint]
          and pg_get_constraintdef(oid) like '%= ANY%') as choices
    from information_schema.columns
    where table_schema = 'public' and table_name <> 'migrations'
    order by table_name collate "C", ordinal_position`.execute(db());
  const tables = [...new Set(columns.map((column) => column.tableName))].map((table) => {
    const fields = columns.filter((column) => column.tableName === table).map(field);
    return `  ${camelCase(table)}: {\n${fields.join('')}  };\n`;
  });
  return `// Generated from the migrations by \`npm run generate\`. Do not edit.
import type { ColumnType, Generated } from 'kysely';

/** Read as an object, and written as JSON text. */
type Json<Written = string> = ColumnType<Record<string, unknown>, Written, string>;
type OptionalJson = ColumnType<Record<string, unknown> | null, string | null, string | null>;

export interface Tables {
${tables.join('')}}
`;
}

function field({ columnName, dataType, isNullable, isGenerated, choices }) {
  if (dataType === 'jsonb' && isNullable) return `    ${camelCase(columnName)}: OptionalJson;\n`;
  if (dataType === 'jsonb')
    return `    ${camelCase(columnName)}: ${isGenerated ? 'Json<string | undefined>' : 'Json'};\n`;
  const type = (choices?.match(/'[^']+'/g).join(' | ') ?? types[dataType]) + (isNullable ? ' | null' : '');
  return `    ${camelCase(columnName)}: ${isGenerated ? `Generated<${type}>` : type};\n`;
}
