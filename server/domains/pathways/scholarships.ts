import { officialResultsOf } from '#server/domains/credits/index.ts';
import { withdrawNews } from '#server/domains/notifications/index.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import { awardsFor } from '#shared/credits/awards.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { requirementsOf } from '#shared/pathways/eligibility.ts';
import type { OfferedScholarship } from '#shared/pathways/scholarships-api.ts';
import { isOpen, scholarships } from './listings.ts';
import { careerProfileOf } from './profile.ts';
import { reminderTopic } from './reminders.ts';

/** One that the student saved stays after it closes, at the end. */
export async function scholarshipsFor(memberId: number): Promise<OfferedScholarship[]> {
  const awards = awardsFor(await officialResultsOf(memberId));
  const region = (await careerProfileOf(memberId))?.region ?? null;
  const saved = await db()
    .selectFrom('savedScholarships')
    .select('scholarshipId')
    .where('memberId', '=', memberId)
    .execute();
  const savedIds = new Set(saved.map(({ scholarshipId }) => scholarshipId));
  return (await scholarships())
    .filter((each) => isOpen(each) || (each.isPublished && savedIds.has(each.id)))
    .toSorted((first, second) => Number(isOpen(second)) - Number(isOpen(first)))
    .map((each) => ({
      ...each,
      isSaved: savedIds.has(each.id),
      requirements: requirementsOf(each.criteria, awards, region),
    }));
}

export function setSaved(memberId: number, scholarshipId: number, isSaved: boolean): Promise<void> {
  return transaction(async () => {
    orNotFound(
      await db()
        .selectFrom('scholarships')
        .select('id')
        .where('id', '=', scholarshipId)
        .where('isPublished', '=', true)
        .forShare()
        .executeTakeFirst(),
    );
    if (isSaved) {
      await db()
        .insertInto('savedScholarships')
        .values({ memberId, scholarshipId })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return;
    }
    await db()
      .deleteFrom('savedScholarships')
      .where('memberId', '=', memberId)
      .where('scholarshipId', '=', scholarshipId)
      .execute();
    await withdrawNews([reminderTopic(scholarshipId)], [memberId]);
  });
}
