import { runSql } from './db/index.ts';
import { allTables } from './db/schema.ts';

/** A table that lists files in the store. `key` is SQL, since a backup also reads a database that is not yet migrated. */
export interface FileList {
  table: string;
  key: string;
}

export async function storedKeys(lists: FileList[]): Promise<string[]> {
  const present = (await allTables()).map(({ name }) => name);
  const keys = [];
  for (const { table, key } of lists.filter((list) => present.includes(list.table))) {
    const { rows } = await runSql(`select ${key} as key from ${table}`);
    keys.push((rows as { key: string }[]).map((row) => row.key));
  }
  return keys.flat();
}
