import type { MemberData } from '#server/platform/member-data.ts';
import { exportedScripts } from './erasure.ts';

export const memberData: MemberData[] = [
  { table: 'papers', column: 'authorId', merge: 'move', export: true, erase: 'delete' },
  {
    table: 'timeAllowances',
    column: 'memberId',
    merge: 'move-unless-present',
    export: true,
    erase: 'delete',
  },
  {
    table: 'responses',
    column: 'memberId',
    merge: 'combine',
    export: true,
    exportRows: exportedScripts,
    erase: 'detach',
  },
  { table: 'markChanges', column: 'teacherId', merge: 'move', export: false, erase: 'detach' },
  { table: 'checkMarks', column: 'requesterId', merge: 'move', export: false, erase: 'detach' },
  { table: 'checkMarks', column: 'checkerId', merge: 'move', export: false, erase: 'detach' },
  {
    table: 'bankedComments',
    column: 'memberId',
    merge: 'move-unless-present',
    export: true,
    erase: 'delete',
  },
];
