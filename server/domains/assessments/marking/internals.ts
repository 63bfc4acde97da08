import type { TaughtClassroom } from '#server/domains/classrooms/index.ts';
import { notify } from '#server/domains/notifications/index.ts';
import { audit } from '#server/platform/audit.ts';
import { fromLocalTime } from '#server/platform/calendar.ts';
import { now } from '#server/platform/clock.ts';
import { db, lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import type { PaperContent } from '#shared/assessments/schemas.ts';
import { sitUrl } from '#shared/assessments/urls.ts';
import { formatDeadline, toLocalTime } from '#shared/kit/dates.ts';
import { conflict, invalid } from '#shared/kit/errors.ts';
import type { Taught, TaughtScript } from '../policies.ts';
import { asSitting, lockedScript, type Script, type Sitting, topicOf } from '../records.ts';

export function mayResubmit(
  { content }: Sitting,
  { releasedAt, grade, isResubmission, memberId }: Script,
): boolean {
  return (
    content.marking === 'holistic' &&
    releasedAt !== null &&
    grade === 'not-achieved' &&
    !isResubmission &&
    memberId !== null
  );
}

/** Online, the script opens again until `dueAt`. On paper it only takes a new grade. */
export function offerResubmission(
  { member, sitting, script: { id } }: TaughtScript,
  dueAt: string,
): Promise<void> {
  const deadline = fromLocalTime(dueAt);
  if (deadline <= now()) throw invalid({ dueAt: 'Choose a due time that is still to come.' });
  return transaction(async () => {
    const script = await lockedScript(id);
    if (!mayResubmit(sitting, script))
      throw conflict(
        'A resubmission is given once, and only for an internal that was released as Not Achieved.',
      );
    const reopened = script.handIn === 'paper' ? {} : { handIn: null, handedInAt: null };
    await db()
      .updateTable('responses')
      .set({
        ...reopened,
        deadline,
        isResubmission: true,
        releasedAt: null,
        grade: null,
        version: script.version + 1,
      })
      .where('id', '=', id)
      .execute();
    await notify([script.memberId ?? 0], {
      topic: topicOf(sitting),
      title: `Resubmission: ${sitting.title}`,
      detail: `Due ${formatDeadline(deadline)}. It can reach Achieved.`,
      url: sitUrl(sitting.id),
    });
    await audit('sitting.resubmission-offered', {
      actorId: member.id,
      memberId: script.memberId ?? undefined,
      details: { sittingId: sitting.id },
    });
  });
}

/** A class gets at most one in a year for a standard. */
export async function mayOfferFurther(sitting: Sitting): Promise<boolean> {
  const { id, kind, releasedAt, classroomId, content } = sitting;
  if (kind !== 'first' || content.marking !== 'holistic' || !releasedAt) return false;
  const given = await db()
    .selectFrom('sittings')
    .selectAll()
    .where('classroomId', '=', classroomId)
    .where('kind', '=', 'further')
    .execute();
  return !given
    .map(asSitting)
    .some(
      (other) =>
        other.followsId === id ||
        (content.standardId !== null &&
          other.content.standardId === content.standardId &&
          yearOf(other) === yearOf(sitting)),
    );
}

export async function checkFurtherOpportunity(
  { sitting }: Taught,
  content: PaperContent,
  classrooms: TaughtClassroom[],
): Promise<void> {
  await lockUntilCommit(`further:${sitting.classroomId}`);
  const refuse = (furtherTo: string): never => {
    throw invalid({ furtherTo });
  };
  if (!(await mayOfferFurther(sitting)))
    refuse('A further opportunity is given once a year, after an internal is released.');
  if (classrooms.some(({ id }) => id !== sitting.classroomId))
    refuse('A further opportunity is for the class that sat the first.');
  if (content.marking !== 'holistic' || content.standardId !== sitting.content.standardId)
    refuse('The new paper must be for the same standard, and have a holistic guide.');
  if (
    content.items.some(({ revisionId }) =>
      sitting.content.items.some((item) => item.revisionId === revisionId),
    )
  )
    refuse('A further opportunity needs a new task, with none of the first one’s questions.');
}

function yearOf({ opensAt }: Sitting): string {
  return toLocalTime(opensAt).slice(0, 4);
}
