import { catalogue } from '#server/domains/curriculum/index.ts';
import { db } from '#server/platform/db/index.ts';
import type { Goal } from '#shared/coaching/needs.ts';
import type { GoalSettings } from '#shared/coaching/schemas.ts';
import { isCorequisiteStandard } from '#shared/credits/corequisite.ts';
import { rulesFor } from '#shared/credits/rules.ts';
import type { LevelSubject } from '#shared/curriculum/outline.ts';
import { invalid } from '#shared/kit/errors.ts';

export async function saveGoal(memberId: number, settings: GoalSettings): Promise<void> {
  const isCourse = settings.kind === 'course-endorsement';
  if (isCourse && !courseNumbered(settings.subjectId))
    throw invalid({ subjectId: 'Choose an NCEA subject.' });
  if (settings.kind === 'certificate-endorsement' && settings.grade === 'achieved')
    throw invalid({ grade: 'A certificate is endorsed with Merit or Excellence.' });
  const goal = { ...settings, subjectId: isCourse ? settings.subjectId : null };
  await db()
    .insertInto('coachingGoals')
    .values({ memberId, ...goal })
    .onConflict((conflict) => conflict.column('memberId').doUpdateSet(goal))
    .execute();
}

export function goalSettingsOf(memberId: number): Promise<GoalSettings | undefined> {
  return db()
    .selectFrom('coachingGoals')
    .select(['kind', 'level', 'grade', 'subjectId', 'minutes'])
    .where('memberId', '=', memberId)
    .executeTakeFirst();
}

export function goalFrom({ kind, level, grade, subjectId }: GoalSettings, year: number): Goal {
  const course = courseNumbered(subjectId);
  return { kind, grade, year, level: course?.level.id ?? level, subject: course?.name ?? null };
}

/** The subjects that can be endorsed, which leaves out universities' courses and the co-requisite. */
export function courses(): LevelSubject[] {
  return [...catalogue().subjectsById.values()]
    .filter((subject) => 'level' in subject)
    .filter(({ standards }) =>
      standards.some(({ number }) => !isCorequisiteStandard({ standard: number }, rulesFor([]))),
    );
}

function courseNumbered(subjectId: number | null): LevelSubject | undefined {
  return courses().find(({ id }) => id === subjectId);
}
