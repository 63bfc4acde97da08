import type { MemberData } from '#server/platform/member-data.ts';

export const memberData: MemberData[] = [
  { table: 'customers', column: 'memberId', merge: 'combine', export: true, erase: 'delete' },
  { table: 'subscriptions', column: 'memberId', merge: 'move', export: true, erase: 'detach' },
  { table: 'subscriptions', column: 'childId', merge: 'move', export: false, erase: 'detach' },
  { table: 'payments', column: 'memberId', merge: 'move', export: true, erase: 'detach' },
  { table: 'redemptions', column: 'memberId', merge: 'move-unless-present', export: true, erase: 'delete' },
];
