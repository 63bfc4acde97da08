import { db } from '#server/platform/db/index.ts';
import type { BankedComment } from '#shared/assessments/marking-schemas.ts';
import { conflict, orNotFound } from '#shared/kit/errors.ts';

const mostComments = 200;

export function commentsOf(memberId: number): Promise<BankedComment[]> {
  return db()
    .selectFrom('bankedComments')
    .selectAll()
    .where('memberId', '=', memberId)
    .orderBy('id')
    .execute();
}

export async function bankComment(
  memberId: number,
  { type, text }: Omit<BankedComment, 'id'>,
): Promise<void> {
  if ((await commentsOf(memberId)).length >= mostComments)
    throw conflict(`A comment bank holds ${mostComments} comments. Take one out first.`);
  await db()
    .insertInto('bankedComments')
    .values({ memberId, type, text })
    .onConflict((existing) => existing.doNothing())
    .execute();
}

export async function unbankComment(memberId: number, id: number): Promise<void> {
  orNotFound(
    await db()
      .deleteFrom('bankedComments')
      .where('memberId', '=', memberId)
      .where('id', '=', id)
      .returning('id')
      .executeTakeFirst(),
  );
}
