import { now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import type { MarkingOverview, ScriptRow } from '#shared/assessments/marking-schemas.ts';
import { resultOf, scheduleLines } from '#shared/assessments/results.ts';
import { hasSecurity } from '#shared/assessments/schemas.ts';
import type { Result } from '#shared/assessments/sit-api.ts';
import { groupBy } from '#shared/kit/lists.ts';
import type { Taught } from '../policies.ts';
import { type Answer, answersIn, markOf, type NamedScript, scriptsIn, type Sitting } from '../records.ts';
import { securitySummaries } from '../security/index.ts';
import { handInOverdue, receiptNumberOf } from '../sitting/handing-in.ts';
import { candidatesFor, openCatchUpId, summaryOf } from '../sittings/summaries.ts';
import { mayOfferFurther, mayResubmit } from './internals.ts';

export type MarkedScript = NamedScript & {
  answers: Answer[];
  marks: (number | null)[];
  result: Result;
  lateChanges: number;
};

export async function markedScripts({ id, content }: Sitting): Promise<MarkedScript[]> {
  const scripts = await scriptsIn(id);
  const answersOf = groupBy(await answersIn(scripts.map((script) => script.id)), 'responseId');
  return scripts.map((script) => {
    const answers = answersOf(script.id);
    const marks = answers.map((answer) => (script.handedInAt ? markOf(answer) : null));
    return {
      ...script,
      answers,
      marks,
      result: resultOf(content, marks, script.grade),
      lateChanges: answers.filter(({ lateAt }) => lateAt).length,
    };
  });
}

export function isReadyToRelease({ handedInAt, releasedAt, result, lateChanges }: MarkedScript): boolean {
  return handedInAt !== null && releasedAt === null && result.isComplete && lateChanges === 0;
}

export async function overviewOf(taught: Taught): Promise<MarkingOverview> {
  const { sitting } = taught;
  await handInOverdue(sitting.id);
  const scripts = await markedScripts(sitting);
  const watched = hasSecurity(sitting.security) ? await securitySummaries(scripts.map(({ id }) => id)) : [];
  const toMarkAt = (position: number): number =>
    sitting.content.marking === 'holistic'
      ? 0
      : scripts.filter(({ handedInAt, marks }) => handedInAt && marks[position] === null).length;
  return {
    ...(await summaryOf(taught)),
    schedule: scheduleLines(sitting.content),
    questions: sitting.content.items.map(({ points }, position) => ({ points, toMark: toMarkAt(position) })),
    scripts: scripts.map((script) => ({
      ...script,
      responseId: script.id,
      studentId: script.memberId,
      receipt: receiptNumberOf(script),
      state: stateOf(script),
      isOnPaper: script.handIn === 'paper',
      mayResubmit: mayResubmit(sitting, script),
      security: watched.find(({ responseId }) => responseId === script.id) ?? null,
    })),
    absent: (await candidatesFor(sitting)).filter(
      ({ id }) => !scripts.some(({ memberId }) => memberId === id),
    ),
    catchUpId: await openCatchUpId(sitting),
    othersToSit: await othersToSit(sitting),
    mayOfferFurther: await mayOfferFurther(sitting),
  };
}

function stateOf(script: MarkedScript): ScriptRow['state'] {
  if (script.releasedAt) return 'released';
  if (!script.handedInAt) return 'sitting';
  return isReadyToRelease(script) ? 'marked' : 'to-mark';
}

async function othersToSit({ id, commonKey }: Sitting): Promise<number> {
  return (
    await db()
      .selectFrom('sittings')
      .select('id')
      .where('commonKey', '=', commonKey)
      .where('id', '!=', id)
      .where('closesAt', '>', now())
      .execute()
  ).length;
}
