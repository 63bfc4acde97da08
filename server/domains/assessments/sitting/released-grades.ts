import { sql } from 'kysely';
import { db } from '#server/platform/db/index.ts';
import { resultOf } from '#shared/assessments/results.ts';
import type { GradeSlug, PaperContent } from '#shared/assessments/schemas.ts';

export interface ReleasedGrade {
  sittingId: number;
  /** The class's first sitting of the paper, for a catch-up or a further opportunity. */
  firstSittingId: number;
  title: string;
  standardId: number;
  grade: GradeSlug;
  startedAt: Date;
}

/** Those of papers that have a standard and give a grade. They outlast the student's place in the class. */
export async function releasedGradesOf(memberId: number): Promise<ReleasedGrade[]> {
  const rows = await db()
    .selectFrom('responses')
    .innerJoin('sittings', 'sittings.id', 'sittingId')
    .select(['sittingId', 'followsId', 'title', 'content', 'grade', 'startedAt'])
    .select(
      sql<
        (number | null)[]
      >`(select json_agg(coalesce(hand_mark, automatic_mark) order by position) from answers where response_id = responses.id)`.as(
        'marks',
      ),
    )
    .where('memberId', '=', memberId)
    .where('responses.releasedAt', 'is not', null)
    .orderBy('startedAt', 'desc')
    .execute();
  return rows.flatMap(({ followsId, content, marks, ...row }) => {
    const paper = content as PaperContent;
    const { grade } = resultOf(paper, marks, row.grade);
    return grade && paper.standardId
      ? { ...row, grade, standardId: paper.standardId, firstSittingId: followsId ?? row.sittingId }
      : [];
  });
}
