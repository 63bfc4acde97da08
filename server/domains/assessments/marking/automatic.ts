import { sql } from 'kysely';
import { now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import type { PaperContent } from '#shared/assessments/schemas.ts';
import { filesOf } from '../files/index.ts';
import { markAutomatically, variantsOf } from '../questions.ts';
import { answersIn, type Script } from '../records.ts';

export interface MarkChange {
  responseId: number;
  position: number;
  fromMark: number | null;
  toMark: number | null;
}

/** Works out every automatic mark of a script afresh. Marks given by hand are not touched. */
export async function markScript(content: PaperContent, script: Script): Promise<void> {
  const [answers, files] = [await answersIn([script.id]), await filesOf([script.id])];
  const markings = (await variantsOf(content, script.seed)).map(({ item, variant }, position) => ({
    position,
    ...markAutomatically(content, item, variant, {
      answer: answers[position]?.answer ?? null,
      hasFiles: files.some((file) => file.position === position),
    }),
  }));
  await db()
    .updateTable('answers')
    .from(
      sql`json_to_recordset(${JSON.stringify(markings)}::text::json)`.as<'given'>(
        sql`given(position integer, "automaticMark" float8, misconception text)`,
      ),
    )
    .set({ automaticMark: sql`given."automaticMark"`, misconception: sql`given.misconception` })
    .where('responseId', '=', script.id)
    .where(sql<boolean>`answers.position = given.position`)
    .execute();
}

export async function recordChanges(
  cause: 'hand' | 'regrade' | 'late-answer',
  teacherId: number,
  changes: MarkChange[],
): Promise<void> {
  const rows = changes
    .filter(({ fromMark, toMark }) => fromMark !== toMark)
    .map(({ responseId, position, fromMark, toMark }) => ({
      responseId,
      position,
      fromMark,
      toMark,
      cause,
      teacherId,
      changedAt: now(),
    }));
  if (rows.length > 0) await db().insertInto('markChanges').values(rows).execute();
}
