import { db, lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import type { TableProblem } from '#shared/credits/api.ts';
import { gradeRank, type StandardResult } from '#shared/credits/results.ts';
import { invalid, orNotFound, tooLarge } from '#shared/kit/errors.ts';
import { completed, type GivenResult } from './completing.ts';
import { cataloguedFacts } from './facts.ts';
import { readResults } from './table.ts';

const mostResults = 300;

export function enterResult(memberId: number, given: GivenResult): Promise<void> {
  return store(memberId, [completed(given, cataloguedFacts)], 'typed');
}

export async function enterTable(
  memberId: number,
  { file, text }: { file?: File; text?: string },
): Promise<{ added: number; problems: TableProblem[] }> {
  if (!file && !text?.trim()) throw invalid({ text: 'Paste a table, or choose a file.' });
  const { results, problems } = await readResults(
    Buffer.from(file ? new Uint8Array(await file.arrayBuffer()) : (text ?? '')),
    cataloguedFacts,
  );
  // Of one standard's results in a year the best comes last, and so is the one that is kept.
  const best = new Map(
    results
      .toSorted((first, second) => gradeRank(first) - gradeRank(second))
      .map((result) => [`${result.standard} ${result.year}`, result]),
  );
  if (best.size > 0) await store(memberId, [...best.values()], 'table');
  return { added: best.size, problems };
}

export async function removeResult(memberId: number, id: number): Promise<void> {
  orNotFound(
    await db()
      .deleteFrom('enteredResults')
      .where('id', '=', id)
      .where('memberId', '=', memberId)
      .returning('id')
      .executeTakeFirst(),
  );
}

function store(memberId: number, results: StandardResult[], source: 'typed' | 'table'): Promise<void> {
  const changing = ['grade', 'source', 'level', 'credits', 'mode', 'subject'] as const;
  return transaction(async () => {
    await lockUntilCommit(`results:${memberId}`);
    await db()
      .insertInto('enteredResults')
      .values(results.map((result) => ({ ...result, memberId, source })))
      .onConflict((conflict) =>
        conflict
          .columns(['memberId', 'standard', 'year'])
          .doUpdateSet((row) =>
            Object.fromEntries(changing.map((column) => [column, row.ref(`excluded.${column}`)])),
          ),
      )
      .execute();
    const held = await db()
      .selectFrom('enteredResults')
      .select('id')
      .where('memberId', '=', memberId)
      .execute();
    if (held.length > mostResults) throw tooLarge(`You can keep at most ${mostResults} results.`);
  });
}
