import { db } from '#server/platform/db/index.ts';
import type { Erasure } from '#server/platform/erasure.ts';
import { answersIn, markOf } from './records.ts';
import { forgetSecurityOf } from './security/index.ts';

/** A script that was handed in stays with the school, under the name that the class knew. */
export const erasure: Erasure = {
  async forget({ memberId }) {
    await forgetSecurityOf(memberId);
    await db()
      .deleteFrom('responses')
      .where('memberId', '=', memberId)
      .where('handedInAt', 'is', null)
      .where('isResubmission', '=', false)
      .execute();
  },
};

/** Marks and comments are included only once they are released. */
export async function exportedScripts(memberId: number): Promise<object[]> {
  const scripts = await db()
    .selectFrom('responses')
    .innerJoin('sittings', 'sittings.id', 'responses.sittingId')
    .select(['responses.id', 'title', 'startedAt', 'handedInAt', 'responses.releasedAt', 'grade', 'comment'])
    .where('memberId', '=', memberId)
    .orderBy('responses.id')
    .execute();
  const answers = await answersIn(scripts.map(({ id }) => id));
  return scripts.map(({ id, grade, comment, ...script }) => ({
    ...script,
    ...(script.releasedAt && { grade, comment }),
    answers: answers
      .filter(({ responseId }) => responseId === id)
      .map((row) => ({
        question: row.position + 1,
        answer: row.answer,
        ...(script.releasedAt && { mark: markOf(row), comment: row.comment, annotations: row.annotations }),
      })),
  }));
}
