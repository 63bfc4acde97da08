import { classesOf } from '#server/domains/classrooms/index.ts';
import { cataloguedFacts } from '#server/domains/credits/index.ts';
import { catalogue } from '#server/domains/curriculum/index.ts';
import { enrolmentsQuery } from '#server/domains/learning/index.ts';
import type { Candidate } from '#shared/coaching/gains.ts';
import type { CoachingView } from '#shared/coaching/schemas.ts';

/** A student's own standards are those of their subjects, classes and exams, and of the course that they aim to have endorsed. */
export async function candidatesFor(
  memberId: number,
  exams: CoachingView['exams'],
  courseId: number | null,
): Promise<Candidate[]> {
  const enrolments = await enrolmentsQuery(memberId).execute();
  const subjectIds = new Set([courseId, ...enrolments.map(({ subjectId }) => subjectId)]);
  const classes = (await classesOf(memberId)).filter(({ status }) => status === 'member');
  const taughtIds = new Set(classes.flatMap(({ standardIds }) => standardIds));
  return [...catalogue().standardsById.values()].flatMap((outline) => {
    const facts = cataloguedFacts(outline.number);
    const exam = exams.find(({ standardId }) => standardId === outline.id);
    const isOwn = subjectIds.has(outline.subjectLevelId) || taughtIds.has(outline.id) || exam !== undefined;
    return facts ? { outline, facts, isOwn, exam } : [];
  });
}
