import { db, isAnyOf } from '#server/platform/db/index.ts';
import { groupBy, unique } from '#shared/kit/lists.ts';

export interface StudyProfile {
  /** A curriculum's slug. The caller has checked that there is one. */
  curriculum?: string | null;
  currentYear?: number | null;
}

/** What is left out stays as it is. */
export async function saveStudyProfile(
  memberId: number,
  { curriculum, currentYear }: StudyProfile,
): Promise<void> {
  if (curriculum === undefined && currentYear === undefined) return;
  await db().updateTable('members').set({ curriculum, currentYear }).where('id', '=', memberId).execute();
}

export async function setYears(students: { memberId: number; year: number }[]): Promise<void> {
  const studentsIn = groupBy(students, 'year');
  for (const currentYear of unique(students.map(({ year }) => year)))
    await db()
      .updateTable('members')
      .set({ currentYear })
      .where(
        isAnyOf(
          'id',
          studentsIn(currentYear).map(({ memberId }) => memberId),
        ),
      )
      .execute();
}
