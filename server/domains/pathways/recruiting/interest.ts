import { db } from '#server/platform/db/index.ts';
import { tally } from '#shared/kit/lists.ts';
import { type Answers, interestsIn } from '#shared/pathways/fit.ts';
import { withoutSmallGroups } from '#shared/pathways/privacy.ts';
import type { Interest } from '#shared/pathways/recruiters-api.ts';

/** It takes no filter, since two filtered counts could be subtracted to find one student. */
export async function interestCounts(): Promise<Interest> {
  const profiles = await db()
    .selectFrom('careerProfiles')
    .innerJoin('members', 'members.id', 'memberId')
    .select(['region', 'subjects', 'answers', 'currentYear'])
    .where('isManaged', '=', false)
    .execute();
  return {
    studyAreas: counts(profiles.flatMap(({ answers }) => interestsIn(answers as Answers))),
    subjects: counts(profiles.flatMap(({ subjects }) => subjects)),
    regions: counts(profiles.map(({ region }) => region ?? 'Not given')),
    years: counts(profiles.map(({ currentYear }) => (currentYear ? `Year ${currentYear}` : 'Not given'))),
  };
}

function counts(labels: string[]): Interest['years'] {
  return withoutSmallGroups(tally(labels.toSorted()).map(({ item, count }) => ({ label: item, count })));
}
