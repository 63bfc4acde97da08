import { db } from '#server/platform/db/index.ts';
import type { StandardResult } from '#shared/credits/results.ts';
import { cataloguedFacts } from './facts.ts';

/** The results that count towards awards: those that the student entered, and those released to them for credits. */
export async function officialResultsOf(memberId: number): Promise<StandardResult[]> {
  const rows = await db().selectFrom('enteredResults').selectAll().where('memberId', '=', memberId).execute();
  return rows.map((row) => ({ ...row, ...cataloguedFacts(row.standard) }));
}
