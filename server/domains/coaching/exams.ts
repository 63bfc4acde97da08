import { cataloguedFacts } from '#server/domains/credits/index.ts';
import { catalogue } from '#server/domains/curriculum/index.ts';
import { now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import type { MemberQuery } from '#server/platform/db/read-together.ts';
import { dateOf, daysBetween } from '#shared/coaching/days.ts';
import type { CoachingView } from '#shared/coaching/schemas.ts';
import { standardLabel } from '#shared/curriculum/outline.ts';
import { invalid } from '#shared/kit/errors.ts';

interface StoredExam {
  standardId: number;
  date: string;
}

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
export const examsQuery: MemberQuery<StoredExam> = (memberId) =>
  db()
    .selectFrom('coachingExams')
    .select(['standardId', 'date'])
    .where('memberId', '=', memberId)
    .orderBy('date')
    .orderBy('standardId');

export async function examsOf(memberId: number, today: string): Promise<CoachingView['exams']> {
  return described(await examsQuery(memberId).execute(), today);
}

export function nextExamIn(exams: StoredExam[]): CoachingView['exams'][number] | undefined {
  return exams.length > 0 ? described(exams, dateOf(now())).find(({ daysLeft }) => daysLeft >= 0) : undefined;
}

function described(exams: StoredExam[], today: string): CoachingView['exams'] {
  return exams.flatMap((exam) => {
    const standard = catalogue().standardsById.get(exam.standardId);
    return standard
      ? { ...exam, label: standardLabel(standard), daysLeft: daysBetween(today, exam.date) }
      : [];
  });
}
