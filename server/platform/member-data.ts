import type { Tables } from '#server/db/tables.ts';

interface Treatment {
  /**
   * When two accounts become one, the absorbed account's rows are: given to the other (`move`), given
   * unless it already has such a row (`move-unless-present`), the same after the domain's `merging` has folded them into its row (`combine`), or dropped.
   */
  merge: 'move' | 'move-unless-present' | 'combine' | 'discard';
  /** Whether the rows belong in the member's copy of their own data. Secrets never do. */
  export: boolean;
  /** Reads the rows for that copy, where other rows hang off them or some columns are not the member's to see. */
  exportRows?: (memberId: number) => Promise<object[]>;
  /** Whether the rows go with the member, or stay with the column emptied. The foreign key does it. */
  erase: 'delete' | 'detach';
}

/** A column that refers to a member. A convention test fails on any foreign key to `members` without one. */
export type MemberData = {
  [Table in keyof Tables]: { table: Table; column: keyof Tables[Table] } & Treatment;
}[keyof Tables];

export const platformMemberData: MemberData[] = [
  { table: 'sessions', column: 'memberId', merge: 'discard', export: true, erase: 'delete' },
  { table: 'memberEvents', column: 'memberId', merge: 'move-unless-present', export: true, erase: 'delete' },
  { table: 'auditEntries', column: 'actorId', merge: 'move', export: false, erase: 'detach' },
  { table: 'auditEntries', column: 'memberId', merge: 'move', export: true, erase: 'detach' },
  { table: 'mailMessages', column: 'recipientId', merge: 'move', export: false, erase: 'delete' },
  { table: 'mailMessages', column: 'senderId', merge: 'move', export: false, erase: 'delete' },
];
