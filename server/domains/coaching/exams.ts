import { cataloguedFacts } from '#server/domains/credits/index.ts';
import { catalogue } from '#server/domains/curriculum/index.ts';
import { now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import { dateOf, daysBetween } from '#shared/coaching/days.ts';
import type { CoachingView } from '#shared/coaching/schemas.ts';
import { standardLabel } from '#shared/curriculum/outline.ts';
import { invalid } from '#shared/kit/errors.ts';

const furthestDays = 2 * 365;

export async function saveExam(memberId: number, standardId: number, date: string): Promise<void> {
  const standard = catalogue().standardsById.get(standardId);
  if (!standard || !cataloguedFacts(standard.number))
    throw invalid({ standardId: 'Choose an NCEA standard.' });
  const daysLeft = daysBetween(dateOf(now()), date);
  if (daysLeft < 0 || daysLeft > furthestDays) throw invalid({ date: 'Choose a day in the next two years.' });
  await db()
    .insertInto('coachingExams')
    .values({ memberId, standardId, date })
    .onConflict((conflict) => conflict.columns(['memberId', 'standardId']).doUpdateSet({ date }))
    .execute();
}

export async function removeExam(memberId: number, standardId: number): Promise<void> {
  await db()
    .deleteFrom('coachingExams')
    .where('memberId', '=', memberId)
    .where('standardId', '=', standardId)
    .execute();
}

/** Soonest first. */
export async function examsOf(memberId: number, today: string): Promise<CoachingView['exams']> {
  const rows = await db()
    .selectFrom('coachingExams')
    .select(['standardId', 'date'])
    .where('memberId', '=', memberId)
    .orderBy('date')
    .orderBy('standardId')
    .execute();
  return rows.flatMap((row) => {
    const standard = catalogue().standardsById.get(row.standardId);
    return standard ? { ...row, label: standardLabel(standard), daysLeft: daysBetween(today, row.date) } : [];
  });
}
