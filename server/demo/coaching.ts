import { saveExam, saveGoal } from '#server/domains/coaching/index.ts';
import { catalogue } from '#server/domains/curriculum/index.ts';
import { fromNow } from '#server/platform/clock.ts';
import type { Member } from '#server/platform/sessions.ts';
import { dateOf } from '#shared/coaching/days.ts';
import { day } from '#shared/kit/dates.ts';

const daysToExams = { 91261: 38, 91262: 38, 91171: 45 };

/** The plan itself is made when the student first opens it. */
export async function seedCoaching({ id }: Member): Promise<void> {
  await saveGoal(id, {
    kind: 'certificate-endorsement',
    level: 2,
    grade: 'merit',
    subjectId: null,
    minutes: 120,
  });
  for (const [number, days] of Object.entries(daysToExams)) {
    const standard = catalogue().standardsByNumber.get(number);
    if (standard) await saveExam(id, standard.id, dateOf(fromNow(days * day)));
  }
}
