import { db } from '#server/platform/db/index.ts';
import type { MemberData } from '#server/platform/member-data.ts';

export const memberData: MemberData[] = [
  { table: 'grants', column: 'memberId', merge: 'move', export: true, erase: 'delete' },
  { table: 'seatPools', column: 'ownerId', merge: 'move', export: true, erase: 'delete' },
  { table: 'seatClaims', column: 'ownerId', merge: 'move-unless-present', export: false, erase: 'delete' },
  { table: 'seatClaims', column: 'memberId', merge: 'move-unless-present', export: false, erase: 'delete' },
  { table: 'sittingLocks', column: 'memberId', merge: 'move-unless-present', export: false, erase: 'delete' },
  {
    table: 'freeTime',
    column: 'memberId',
    merge: 'combine',
    export: true,
    exportRows: freeTimeOf,
    erase: 'delete',
  },
];

function freeTimeOf(memberId: number): Promise<object[]> {
  return db()
    .selectFrom('freeTime')
    .select([
      'day',
      'spent as millisecondsSpent',
      'bonus as bonusMilliseconds',
      'hasClaimedBonus',
      'lastCallAt',
    ])
    .where('memberId', '=', memberId)
    .execute();
}
