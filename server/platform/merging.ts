import { type RawBuilder, sql } from 'kysely';
import { db } from './db/index.ts';

export interface Merge {
  keptId: number;
  absorbedId: number;
}

/** A domain's part in making two accounts one, beyond moving the rows that it declares. */
export interface Merging {
  /** Why it cannot be done, in words for whoever asked. */
  obstacles?(merge: Merge): Promise<string[]>;
  /** Before any rows move: folds the absorbed account's `combine` rows into those that they would clash with. */
  combine?(merge: Merge): Promise<void>;
  /** Once the absorbed account is gone. */
  settle?(merge: Merge): Promise<void>;
}

/** Where both accounts have a row with the same `keys`, sets the kept one. In `changes` they are `kept` and `absorbed`. */
export async function foldRows(
  merge: Merge,
  table: string,
  keys: string[],
  changes: RawBuilder<unknown>,
): Promise<void> {
  await sql`update ${sql.table(table)} as kept set ${changes} from ${sql.table(table)} as absorbed
    where ${paired(merge, keys)}`.execute(db());
}

/** Where both have such a row and `isBetter`, drops the kept account's, so that the other moves into its place. */
export async function preferAbsorbed(
  merge: Merge,
  table: string,
  keys: string[],
  isBetter: RawBuilder<unknown>,
): Promise<void> {
  await sql`delete from ${sql.table(table)} as kept using ${sql.table(table)} as absorbed
    where ${paired(merge, keys)} and ${isBetter}`.execute(db());
}

function paired({ keptId, absorbedId }: Merge, keys: string[]): RawBuilder<unknown> {
  const same = keys.map((key) => sql`${sql.ref(`kept.${key}`)} = ${sql.ref(`absorbed.${key}`)}`);
  return sql.join(
    [sql`kept.member_id = ${keptId}`, sql`absorbed.member_id = ${absorbedId}`, ...same],
    sql` and `,
  );
}
