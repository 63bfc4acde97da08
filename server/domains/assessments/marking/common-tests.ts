import type { SchoolClassroom } from '#server/domains/classrooms/index.ts';
import { now } from '#server/platform/clock.ts';
import { db, isAnyOf } from '#server/platform/db/index.ts';
import type { CommonTest } from '#shared/assessments/common-tests-api.ts';
import { percentageOf } from '#shared/assessments/results.ts';
import { gradeSlugs } from '#shared/assessments/schemas.ts';
import { groupBy, roundedMean, unique } from '#shared/kit/lists.ts';
import { asSitting, type Sitting } from '../records.ts';
import { markedScripts } from './overview.ts';

/** Latest first. A class's figures take in its catch-ups, and name nobody. */
export async function commonTestsOf(classes: SchoolClassroom[]): Promise<CommonTest[]> {
  const rows = await db()
    .selectFrom('sittings')
    .selectAll()
    .where(
      isAnyOf(
        'classroomId',
        classes.map(({ id }) => id),
      ),
    )
    .where('opensAt', '<=', now())
    .orderBy('opensAt', 'desc')
    .execute();
  const sittingsOf = groupBy(rows.map(asSitting), 'commonKey');
  const tests: CommonTest[] = [];
  for (const sittings of unique(rows.map(({ commonKey }) => commonKey)).map(sittingsOf)) {
    const [first, sittingsIn] = [sittings.at(-1), groupBy(sittings, 'classroomId')];
    const sat = classes.filter(({ id }) => sittingsIn(id).length > 0);
    if (!first || sat.length < 2) continue;
    const compared = await Promise.all(
      sat.map(async ({ id, name }) => ({ id, name, ...(await figuresOf(sittingsIn(id))) })),
    );
    tests.push({ title: first.title, date: first.opensAt.toISOString(), classes: compared });
  }
  return tests;
}

async function figuresOf(sittings: Sitting[]): Promise<Omit<CommonTest['classes'][number], 'id' | 'name'>> {
  const results = (await Promise.all(sittings.map(markedScripts)))
    .flat()
    .map(({ result }) => result)
    .filter(({ isComplete }) => isComplete);
  return {
    marked: results.length,
    meanPercentage: roundedMean(results.flatMap((result) => percentageOf(result) ?? [])),
    grades: gradeSlugs.map((slug) => results.filter(({ grade }) => grade === slug).length),
  };
}
