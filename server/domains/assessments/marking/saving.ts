import { db, transaction } from '#server/platform/db/index.ts';
import type { markingApi, Marks } from '#shared/assessments/marking-api.ts';
import type { ScriptToMark } from '#shared/assessments/marking-schemas.ts';
import { isValidMark, markStep } from '#shared/assessments/results.ts';
import type { PaperContent } from '#shared/assessments/schemas.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { conflict, invalid, notFound, orNotFound } from '#shared/kit/errors.ts';
import type { Taught, TaughtScript } from '../policies.ts';
import { type Answer, answersIn, lockedScript, markOf, type Script, scriptWithId } from '../records.ts';
import { markScript, recordChanges } from './automatic.ts';
import { scriptToMark } from './scripts.ts';

type Marking = ParsedInputOf<typeof markingApi.save>['marking'];

const clash = 'Another teacher, or another tab, has changed this marking.';

export function saveMarking(taught: TaughtScript, { answers = [], overall }: Marking): Promise<ScriptToMark> {
  return transaction(async () => {
    const script = await markableScript(taught, taught.script.id);
    for (const { position, version, ...marks } of answers)
      await markAnswer(taught, script, position, version, marks);
    if (overall) await markOverall(taught, script, overall);
    return scriptToMark(taught.sitting, await scriptWithId(script.id));
  });
}

export function markGroup(
  taught: Taught,
  { position, scripts, mark, comment, annotations }: ParsedInputOf<typeof markingApi.markGroup>,
): Promise<void> {
  return transaction(async () => {
    for (const { responseId, version } of scripts.toSorted(
      (first, second) => first.responseId - second.responseId,
    ))
      await markAnswer(taught, await markableScript(taught, responseId), position, version, {
        mark,
        comment,
        annotations,
      });
  });
}

/** An accepted change replaces the answer, and is marked afresh. */
export function settleLateAnswer(taught: TaughtScript, position: number, accept: boolean): Promise<void> {
  return transaction(async () => {
    const script = await markableScript(taught, taught.script.id);
    const before = await answerAt(script, position);
    if (!before.lateAt) throw notFound('No late change is waiting there.');
    const accepted = {
      answer: before.lateAnswer && JSON.stringify(before.lateAnswer),
      version: before.version + 1,
      handMark: null,
      markVersion: before.markVersion + 1,
    };
    await db()
      .updateTable('answers')
      .set({ lateAnswer: null, lateAt: null, ...(accept && accepted) })
      .where('responseId', '=', script.id)
      .where('position', '=', position)
      .execute();
    await markScript(taught.sitting.content, script);
    await recordChanges('late-answer', taught.member.id, [
      { ...before, fromMark: markOf(before), toMark: markOf(await answerAt(script, position)) },
    ]);
  });
}

export function checkMark(
  { marking, items }: PaperContent,
  position: number,
  mark: number | null,
  whose = '',
): void {
  const { points } = orNotFound(items[position]);
  if (mark === null || isValidMark(marking, points, mark)) return;
  throw invalid({
    mark: `${whose}Question ${position + 1} takes a mark from 0 to ${points}, in ${markStep(marking) === 1 ? 'whole numbers' : 'halves'}.`,
  });
}

export async function markAnswer(
  { member, sitting }: Taught,
  script: Script,
  position: number,
  version: number,
  { mark, comment, annotations }: Marks,
): Promise<void> {
  checkMark(sitting.content, position, mark);
  const before = await answerAt(script, position);
  if (before.markVersion !== version) throw conflict(clash);
  const toMark = mark ?? before.automaticMark;
  if (toMark === null && script.releasedAt && sitting.content.marking !== 'holistic')
    throw invalid({ mark: 'A released script needs a mark for every question.' });
  await db()
    .updateTable('answers')
    .set({ handMark: mark, comment, annotations: JSON.stringify(annotations), markVersion: version + 1 })
    .where('responseId', '=', script.id)
    .where('position', '=', position)
    .execute();
  await recordChanges('hand', member.id, [{ ...before, fromMark: markOf(before), toMark }]);
}

export async function markOverall(
  { sitting }: Taught,
  script: Script,
  { version, grade, comment }: NonNullable<Marking['overall']>,
): Promise<void> {
  const isHolistic = sitting.content.marking === 'holistic';
  if (script.version !== version) throw conflict(clash);
  if (grade && !isHolistic) throw invalid({ grade: 'This paper’s grade comes from its marks.' });
  if (!grade && isHolistic && script.releasedAt) throw invalid({ grade: 'A released script needs a grade.' });
  if (script.isResubmission && (grade === 'merit' || grade === 'excellence'))
    throw invalid({ grade: 'A resubmission can reach Achieved, and no higher.' });
  await db()
    .updateTable('responses')
    .set({ grade, comment, version: version + 1 })
    .where('id', '=', script.id)
    .execute();
}

async function markableScript({ sitting }: Taught, id: number): Promise<Script> {
  const script = await lockedScript(id);
  if (script.sittingId !== sitting.id) throw notFound();
  if (!script.handedInAt) throw conflict('That script is being worked on, so it cannot be marked yet.');
  return script;
}

async function answerAt(script: Script, position: number): Promise<Answer> {
  return orNotFound((await answersIn([script.id]))[position]);
}
