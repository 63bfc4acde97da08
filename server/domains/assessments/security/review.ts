import { audit } from '#server/platform/audit.ts';
import { now } from '#server/platform/clock.ts';
import { db, isAnyOf, isoText, transaction } from '#server/platform/db/index.ts';
import { securityApi, type SecurityEvent, type SecurityResults } from '#shared/assessments/security-api.ts';
import { countedKinds } from '#shared/assessments/security-rules.ts';
import { address } from '#shared/kit/endpoint.ts';
import { conflict } from '#shared/kit/errors.ts';
import type { TaughtScript } from '../policies.ts';
import { isBeingSat } from '../records.ts';
import { changeRecord, lockedRecord } from './record.ts';
import { snapshotsOf } from './snapshots.ts';

export async function securityResults({
  script,
  sitting,
  classroom,
}: TaughtScript): Promise<SecurityResults> {
  const snapshots = await snapshotsOf(script.id);
  return {
    security: sitting.security,
    startedAt: script.startedAt.toISOString(),
    handedInAt: script.handedInAt?.toISOString() ?? null,
    deadline: script.deadline.toISOString(),
    sessions: await db()
      .selectFrom('securitySessions')
      .select(['id', 'device'])
      .where('responseId', '=', script.id)
      .orderBy('id')
      .execute(),
    events: await eventsOf(script.id),
    snapshots: snapshots.map(({ id, sessionId, takenAt }) => ({
      id,
      sessionId,
      takenAt: takenAt.toISOString(),
      url: address(securityApi.image, { id: script.id, imageId: id }).url,
    })),
    ...(await reviewOf(script.id)),
    canReview: classroom.accessType !== 'viewer' && !classroom.archivedAt,
  };
}

/** Without a note, any earlier one stays. */
export async function completeReview({ member, script }: TaughtScript, note?: string): Promise<void> {
  if (isBeingSat(script))
    throw conflict(`${script.firstName} is still sitting this. Review it after the hand-in.`);
  await transaction(async () => {
    await lockedRecord(script);
    await changeRecord(script.id, { reviewedAt: now(), reviewerId: member.id, note });
    await audit('assessment.security-reviewed', {
      actorId: member.id,
      memberId: script.memberId ?? undefined,
      details: { responseId: script.id },
    });
  });
}

/** One for each script. `events` leaves out coming back, and choices about snapshots. */
export function securitySummaries(
  responseIds: number[],
): Promise<{ responseId: number; events: number; isReviewed: boolean }[]> {
  return db()
    .selectFrom('responses')
    .leftJoin('securityRecords', 'securityRecords.responseId', 'responses.id')
    .leftJoin('securityEvents', (join) =>
      join.onRef('securityEvents.responseId', '=', 'responses.id').on(isAnyOf('kind', countedKinds)),
    )
    .select((row) => [
      'responses.id as responseId',
      row.cast<number>(row.fn.count('securityEvents.id'), 'integer').as('events'),
      row('reviewedAt', 'is not', null).$castTo<boolean>().as('isReviewed'),
    ])
    .where(isAnyOf('responses.id', responseIds))
    .groupBy(['responses.id', 'reviewedAt'])
    .orderBy('responses.id')
    .execute();
}

export function eventsOf(responseId: number): Promise<SecurityEvent[]> {
  return db()
    .selectFrom('securityEvents')
    .select(['id', 'kind', 'characters', 'sessionId', isoText('occurredAt').as('occurredAt')])
    .where('responseId', '=', responseId)
    .orderBy('securityEvents.occurredAt')
    .orderBy('id')
    .$castTo<SecurityEvent>()
    .execute();
}

async function reviewOf(responseId: number): Promise<Pick<SecurityResults, 'review' | 'note'>> {
  const record = await db()
    .selectFrom('securityRecords')
    .leftJoin('members', 'members.id', 'securityRecords.reviewerId')
    .select(['reviewedAt', 'note', 'firstName', 'lastName'])
    .where('responseId', '=', responseId)
    .executeTakeFirst();
  if (!record?.reviewedAt) return { review: null, note: record?.note ?? '' };
  const reviewerName = record.firstName === null ? null : `${record.firstName} ${record.lastName}`;
  return { review: { reviewedAt: record.reviewedAt.toISOString(), reviewerName }, note: record.note };
}
