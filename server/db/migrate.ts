import { sql } from 'kysely';
import { db, lockUntilCommit, runSql, transaction } from '#server/platform/db/index.ts';
import { OperatorError } from '#server/platform/operator-error.ts';

const files = import.meta.glob<string>('./migrations/*.sql', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const scripts = Object.entries(files)
  .map(([file, script]) => ({ name: file.replace(/^.*\/|\.sql$/g, ''), script }))
  .sort((first, second) => (first.name < second.name ? -1 : 1));

export const migrationNames = scripts.map(({ name }) => name);

/** Runs what is pending in one transaction, under a lock, so that two servers can start at once. */
export function migrate(wanted = migrationNames): Promise<void> {
  return transaction(async () => {
    await lockUntilCommit('migrations');
    const applied = await appliedMigrations();
    if (applied.some((name) => !migrationNames.includes(name)))
      throw new OperatorError(
        'This database was last used by a newer Fernpath. Upgrade Fernpath to open it.',
      );
    if (applied.length === 0) await runSql('create table if not exists migrations (name text primary key)');
    for (const { name, script } of scripts) {
      if (applied.includes(name) || !wanted.includes(name)) continue;
      await runSql(script);
      await sql`insert into migrations values (${name})`.execute(db());
    }
  });
}

export async function appliedMigrations(): Promise<string[]> {
  const { rowCount } = await runSql(
    `select from pg_tables where schemaname = current_schema() and tablename = 'migrations'`,
  );
  if (rowCount === 0) return [];
  const { rows } = await sql<{ name: string }>`select name from migrations order by name`.execute(db());
  return rows.map(({ name }) => name);
}
