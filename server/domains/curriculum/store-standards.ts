import type { Insertable } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { db } from '#server/platform/db/index.ts';

export type StandardRow = Insertable<Tables['standards']>;

const rowsPerStatement = 1000;

/** Adds or updates standards, and returns their ids by number. Ids stay, so the work that points at them does. */
export async function storeStandards(rows: StandardRow[]): Promise<Map<string, number>> {
  const ids = new Map<string, number>();
  for (let first = 0; first < rows.length; first += rowsPerStatement) {
    const stored = await db()
      .insertInto('standards')
      .values(rows.slice(first, first + rowsPerStatement))
      .onConflict((conflict) =>
        conflict.column('number').doUpdateSet((row) => ({
          subjectId: row.ref('excluded.subjectId'),
          name: row.ref('excluded.name'),
          title: row.ref('excluded.title'),
          credits: row.ref('excluded.credits'),
          mode: row.ref('excluded.mode'),
          hasSteps: row.ref('excluded.hasSteps'),
          isBundled: row.ref('excluded.isBundled'),
          isImported: row.ref('excluded.isImported'),
        })),
      )
      .returning(['number', 'id'])
      .execute();
    for (const { number, id } of stored) ids.set(number, id);
  }
  return ids;
}
