import { now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { GivenMarks } from '#shared/assessments/marking-schemas.ts';
import { conflict, notFound } from '#shared/kit/errors.ts';
import type { Taught } from '../policies.ts';
import { answersIn, lockedScript, lockedSitting, type Script, scriptsIn } from '../records.ts';
import { makeScript } from '../sitting/starting.ts';
import { candidatesFor } from '../sittings/summaries.ts';
import { checkMark, markAnswer, markOverall } from './saving.ts';

/** All rows are saved, or none. Any student who did not sit it online can have marks from paper. */
export function enterPaperMarks(taught: Taught, rows: (GivenMarks & { studentId: number })[]): Promise<void> {
  return transaction(async () => {
    const sitting = await lockedSitting(taught.sitting.id);
    const students = await candidatesFor(sitting);
    const scripts: Script[] = await scriptsIn(sitting.id);
    for (const { studentId, ...given } of rows) {
      const student = students.find(({ id }) => id === studentId);
      if (!student) throw notFound('That student is not in this sitting.');
      given.marks.forEach((mark, position) =>
        checkMark(sitting.content, position, mark, `${student.name}: `),
      );
      const existing = scripts.find(({ memberId }) => memberId === studentId);
      if (existing && existing.handIn !== 'paper')
        throw conflict(`${student.name} sat it online. Mark their script instead.`);
      const script =
        existing ??
        (await handedInOnPaper(
          await makeScript(
            { ...sitting, content: { ...sitting.content, hasOwnVariants: false } },
            student,
            now(),
          ),
        ));
      scripts.push(script);
      await enter(taught, await lockedScript(script.id), given);
    }
  });
}

function handedInOnPaper({ id }: Script): Promise<Script> {
  return db()
    .updateTable('responses')
    .set({ handIn: 'paper', handedInAt: now() })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

async function enter(taught: Taught, script: Script, { marks, grade }: GivenMarks): Promise<void> {
  for (const { position, markVersion, handMark, comment, annotations } of await answersIn([script.id])) {
    const mark = marks[position] ?? null;
    if (mark !== handMark)
      await markAnswer(taught, script, position, markVersion, { mark, comment, annotations });
  }
  if (grade !== script.grade) await markOverall(taught, script, { ...script, grade });
}
