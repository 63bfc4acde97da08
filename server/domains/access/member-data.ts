import type { MemberData } from '#server/platform/member-data.ts';

export const memberData: MemberData[] = [
  { table: 'grants', column: 'memberId', merge: 'move', export: true, erase: 'delete' },
  { table: 'seatPools', column: 'ownerId', merge: 'move', export: true, erase: 'delete' },
  { table: 'seatClaims', column: 'ownerId', merge: 'move-unless-present', export: false, erase: 'delete' },
  { table: 'seatClaims', column: 'memberId', merge: 'move-unless-present', export: false, erase: 'delete' },
  { table: 'sittingLocks', column: 'memberId', merge: 'move-unless-present', export: false, erase: 'delete' },
  { table: 'freeTime', column: 'memberId', merge: 'combine', export: true, erase: 'delete' },
];
