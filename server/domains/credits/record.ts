import type { Selectable } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import { releasedGradesOf } from '#server/domains/assessments/index.ts';
import { db } from '#server/platform/db/index.ts';
import type { MemberQuery } from '#server/platform/db/read-together.ts';
import type { CreditsRecord, RecordedResult } from '#shared/credits/api.ts';
import type { Awards } from '#shared/credits/awards-schema.ts';
import { awardsFor } from '#shared/credits/awards.ts';
import { cataloguedFacts, factsWithId } from './facts.ts';
import { enrolledOfferIds, offersFor } from './offers.ts';
import { yearOf } from './years.ts';

type Entered = Selectable<Tables['enteredResults']>;

export async function recordOf(memberId: number): Promise<CreditsRecord> {
  const results = await resultsOf(memberId);
  return { ...results, awards: awardsFor(results.official), offers: await offersFor(memberId) };
}

/** The results that count towards awards: those that the student entered, and those released to them for credits. */
export async function officialResultsOf(memberId: number): Promise<RecordedResult[]> {
  return (await resultsOf(memberId)).official;
}

export const enteredQuery: MemberQuery<Entered> = (memberId) =>
  db().selectFrom('enteredResults').selectAll().where('memberId', '=', memberId);

/** From rows that were read with others. Only a student who sits assessments for credits costs more queries. */
export async function awardsFrom(
  memberId: number,
  { enteredResults, creditEntries }: { enteredResults: Entered[]; creditEntries: unknown[] },
): Promise<Awards | undefined> {
  const results =
    creditEntries.length > 0 ? await officialResultsOf(memberId) : enteredResults.map(asRecorded);
  return results.length > 0 ? awardsFor(results) : undefined;
}

function asRecorded(row: Entered): RecordedResult {
  return { ...row, name: row.subject ?? 'Standard', assessment: null, ...cataloguedFacts(row.standard) };
}

/** Released grades are read afresh each time, so a regrade or a resubmission shows at once. */
async function resultsOf(memberId: number): Promise<Pick<CreditsRecord, 'official' | 'practice'>> {
  const official = (await enteredQuery(memberId).execute()).map(asRecorded);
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
