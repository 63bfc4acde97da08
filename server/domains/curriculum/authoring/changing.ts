import { db, lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import { loadCatalogue } from '../catalogue.ts';

/** Makes a change that the catalogue has to show. Such changes take turns, and every server rereads it afterwards. */
export async function changingCatalogue<Result>(change: () => Promise<Result>): Promise<Result> {
  const result = await transaction(async () => {
    await lockUntilCommit('library');
    const made = await change();
    await db()
      .updateTable('curricula')
      .set((row) => ({ revision: row('revision', '+', 1) }))
      .execute();
    return made;
  });
  await loadCatalogue();
  return result;
}
