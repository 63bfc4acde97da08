import { db } from '#server/platform/db/index.ts';
import type { MemberData } from '#server/platform/member-data.ts';
import { eventsOf } from './review.ts';
import { snapshotsOf } from './snapshots.ts';

export const securityMemberData: MemberData[] = [
  { table: 'securityRecords', column: 'memberId', merge: 'move', export: true, exportRows, erase: 'delete' },
  { table: 'securityRecords', column: 'reviewerId', merge: 'move', export: false, erase: 'detach' },
];

/** What was recorded of the student. The review's note is the teacher's. */
async function exportRows(memberId: number): Promise<object[]> {
  const records = await db()
    .selectFrom('securityRecords')
    .select(['responseId', 'consentedAt', 'reviewedAt'])
    .where('memberId', '=', memberId)
    .orderBy('responseId')
    .execute();
  return Promise.all(
    records.map(async (record) => ({
      ...record,
      events: await eventsOf(record.responseId),
      snapshotTimes: (await snapshotsOf(record.responseId)).map(({ takenAt }) => takenAt),
    })),
  );
}
