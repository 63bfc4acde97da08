import { sql } from 'kysely';
import { headOf, isEditable, otherEditorsOf } from '#server/domains/classrooms/index.ts';
import { notify } from '#server/domains/notifications/index.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import type { CheckMark, GivenMarks } from '#shared/assessments/marking-schemas.ts';
import { betterFirst, resultOf } from '#shared/assessments/results.ts';
import { acrossTheRange } from '#shared/assessments/statistics.ts';
import { markingUrl } from '#shared/assessments/urls.ts';
import { conflict, invalid, orNotFound } from '#shared/kit/errors.ts';
import type { Taught, TaughtScript } from '../policies.ts';
import { lockedSitting } from '../records.ts';
import { markedScripts } from './overview.ts';
import { checkMark } from './saving.ts';

export async function isChecker({ member, classroom }: Taught): Promise<boolean> {
  return isEditable(classroom) || (!classroom.archivedAt && (await headOf(classroom.id)) === member.id);
}

export async function sampleOf(taught: Taught): Promise<CheckMark[]> {
  const [{ member, sitting }, isAllowed] = [taught, await isChecker(taught)];
  const rows = await db()
    .selectFrom('checkMarks')
    .leftJoin('members', 'members.id', 'checkMarks.checkerId')
    .selectAll('checkMarks')
    .select(sql<string>`coalesce(first_name || ' ' || last_name, 'A teacher')`.as('checkerName'))
    .where('responseId', 'in', db().selectFrom('responses').select('id').where('sittingId', '=', sitting.id))
    .execute();
  return (await markedScripts(sitting)).flatMap(({ id, name, marks, result }) =>
    rows
      .filter(({ responseId }) => responseId === id)
      .map(({ requesterId, checkerName, note, ...row }) => {
        const second = row.marks as GivenMarks | null;
        const outcome = second && {
          checkerName,
          note,
          first: result,
          second: resultOf(sitting.content, second.marks, second.grade),
          differences: second.marks.flatMap((mark, position) => (mark === marks[position] ? [] : position)),
        };
        return { responseId: id, name, outcome, mayCheck: isAllowed && requesterId !== member.id && !second };
      }),
  );
}

export function drawSample(taught: Taught, size: number): Promise<void> {
  const { member, classroom, sitting } = taught;
  return transaction(async () => {
    await lockedSitting(sitting.id);
    const colleagueIds = [
      ...(await otherEditorsOf(classroom)),
      (await headOf(classroom.id)) ?? member.id,
    ].filter((id) => id !== member.id);
    if (colleagueIds.length === 0)
      throw conflict('Invite a second teacher to the class first, as an editor.');
    const sampledIds = (await sampleOf(taught)).map(({ responseId }) => responseId);
    const marked = (await markedScripts(sitting)).filter(
      ({ id, handedInAt, result }) => handedInAt && result.isComplete && !sampledIds.includes(id),
    );
    if (marked.length === 0) throw conflict('There is no other fully marked script to sample.');
    const chosen = acrossTheRange(
      marked.sort((first, second) => betterFirst(first.result, second.result)),
      size,
    );
    await db()
      .insertInto('checkMarks')
      .values(chosen.map(({ id }) => ({ responseId: id, requesterId: member.id })))
      .execute();
    await notify(colleagueIds, {
      topic: `check:${sitting.id}`,
      title: `Check marking: ${sitting.title}`,
      detail: `A sample from ${classroom.name} is waiting.`,
      url: markingUrl(sitting.id, 'check'),
    });
  });
}

export function saveCheckMark(
  taught: TaughtScript,
  { marks, grade, note }: GivenMarks & { note: string },
): Promise<void> {
  const { member, sitting, script } = taught;
  marks.forEach((mark, position) => checkMark(sitting.content, position, mark));
  if (!resultOf(sitting.content, marks, grade).isComplete)
    throw invalid({ marks: 'Mark the whole script first.' });
  return transaction(async () => {
    await lockedSitting(sitting.id);
    if (!orNotFound((await sampleOf(taught)).find(({ responseId }) => responseId === script.id)).mayCheck)
      throw conflict('A script is checked once, by a teacher other than the one who asked.');
    await db()
      .updateTable('checkMarks')
      .set({ checkerId: member.id, note, marks: JSON.stringify({ marks, grade }) })
      .where('responseId', '=', script.id)
      .execute();
  });
}
