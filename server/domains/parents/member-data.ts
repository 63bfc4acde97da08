import type { MemberData } from '#server/platform/member-data.ts';

export const memberData: MemberData[] = [
  { table: 'parentLinks', column: 'parentId', merge: 'move-unless-present', export: true, erase: 'delete' },
  { table: 'parentLinks', column: 'childId', merge: 'move-unless-present', export: true, erase: 'delete' },
  { table: 'parentCodes', column: 'childId', merge: 'discard', export: false, erase: 'delete' },
  // A parent's copy would show which addresses have an account, and who declined.
  { table: 'parentRequests', column: 'parentId', merge: 'discard', export: false, erase: 'delete' },
  { table: 'parentRequests', column: 'childId', merge: 'discard', export: true, erase: 'delete' },
];
