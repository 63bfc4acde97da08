import type { MemberData } from '#server/platform/member-data.ts';
import { exportedRuns } from './exported-runs.ts';

export const memberData: MemberData[] = [
  {
    table: 'subjectEnrolments',
    column: 'memberId',
    merge: 'move-unless-present',
    export: true,
    erase: 'delete',
  },
  {
    table: 'universityEnrolments',
    column: 'memberId',
    merge: 'move-unless-present',
    export: true,
    erase: 'delete',
  },
  { table: 'activityProgress', column: 'memberId', merge: 'combine', export: true, erase: 'delete' },
  { table: 'masteries', column: 'memberId', merge: 'combine', export: true, erase: 'delete' },
  { table: 'masteryChanges', column: 'memberId', merge: 'move', export: true, erase: 'delete' },
  {
    table: 'runs',
    column: 'memberId',
    merge: 'combine',
    export: true,
    exportRows: exportedRuns,
    erase: 'delete',
  },
];
