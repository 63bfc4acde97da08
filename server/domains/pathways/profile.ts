import { officialResultsOf } from '#server/domains/credits/index.ts';
import { saveStudyProfile } from '#server/domains/members/index.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { unique } from '#shared/kit/lists.ts';
import { type CareerProfile, careerProfile, type Pathway, type pathwaysApi } from '#shared/pathways/api.ts';
import { statements } from '#shared/pathways/fit.ts';
import { viewFor } from './view.ts';

export async function careerProfileOf(memberId: number): Promise<CareerProfile | null> {
  const row = await db()
    .selectFrom('careerProfiles')
    .selectAll()
    .where('memberId', '=', memberId)
    .executeTakeFirst();
  return row ? careerProfile.parse(row) : null;
}

export async function pathwayOf(memberId: number): Promise<Pathway> {
  const { currentYear } = await db()
    .selectFrom('members')
    .select('currentYear')
    .where('id', '=', memberId)
    .executeTakeFirstOrThrow();
  return {
    year: currentYear,
    profile: await careerProfileOf(memberId),
    view: await viewFor(await officialResultsOf(memberId)),
  };
}

export function saveCareerProfile(
  memberId: number,
  { year, region, career = '', subjects, answers }: ParsedInputOf<typeof pathwaysApi.saveProfile>,
): Promise<void> {
  const profile = {
    region,
    career,
    subjects: unique(subjects),
    answers: JSON.stringify(Object.fromEntries(statements.map(({ name }) => [name, answers[name]]))),
  };
  return transaction(async () => {
    await db()
      .insertInto('careerProfiles')
      .values({ memberId, ...profile })
      .onConflict((conflict) => conflict.column('memberId').doUpdateSet(profile))
      .execute();
    await saveStudyProfile(memberId, { currentYear: year });
  });
}

export async function eraseCareerProfile(memberId: number): Promise<void> {
  await db().deleteFrom('careerProfiles').where('memberId', '=', memberId).execute();
}
