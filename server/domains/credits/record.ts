import { releasedGradesOf } from '#server/domains/assessments/index.ts';
import { db } from '#server/platform/db/index.ts';
import type { CreditsRecord, RecordedResult } from '#shared/credits/api.ts';
import { awardsFor } from '#shared/credits/awards.ts';
import { cataloguedFacts, factsWithId } from './facts.ts';
import { enrolledOfferIds, offersFor } from './offers.ts';
import { yearOf } from './years.ts';

export async function recordOf(memberId: number): Promise<CreditsRecord> {
  const results = await resultsOf(memberId);
  return { ...results, awards: awardsFor(results.official), offers: await offersFor(memberId) };
}

/** The results that count towards awards: those that the student entered, and those released to them for credits. */
export async function officialResultsOf(memberId: number): Promise<RecordedResult[]> {
  return (await resultsOf(memberId)).official;
}

/** Released grades are read afresh each time, so a regrade or a resubmission shows at once. */
async function resultsOf(memberId: number): Promise<Pick<CreditsRecord, 'official' | 'practice'>> {
  const rows = await db().selectFrom('enteredResults').selectAll().where('memberId', '=', memberId).execute();
  const official: RecordedResult[] = rows.map((row) => ({
    ...row,
    name: row.subject ?? 'Standard',
    assessment: null,
    ...cataloguedFacts(row.standard),
  }));
  const practice: RecordedResult[] = [];
  const enrolledIds = await enrolledOfferIds(memberId);
  for (const { standardId, sittingId, firstSittingId, title, grade, startedAt } of await releasedGradesOf(
    memberId,
  )) {
    const facts = factsWithId(standardId);
    if (!facts) continue;
    const list = enrolledIds.includes(firstSittingId) ? official : practice;
    list.push({
      ...facts,
      id: null,
      grade,
      year: yearOf(startedAt),
      source: 'teacher',
      assessment: { id: sittingId, title },
    });
  }
  official.sort((first, second) => second.year - first.year || first.standard.localeCompare(second.standard));
  return { official, practice };
}
