import type { MemberData } from '#server/platform/member-data.ts';

export const memberData: MemberData[] = [
  { table: 'classroomTeachers', column: 'memberId', merge: 'combine', export: true, erase: 'delete' },
  {
    table: 'classroomStudents',
    column: 'memberId',
    merge: 'move-unless-present',
    export: true,
    erase: 'delete',
  },
  {
    table: 'classroomRequests',
    column: 'memberId',
    merge: 'move-unless-present',
    export: true,
    erase: 'delete',
  },
  {
    table: 'classroomInvitations',
    column: 'memberId',
    merge: 'move-unless-present',
    export: false,
    erase: 'delete',
  },
  {
    table: 'accessRequests',
    column: 'memberId',
    merge: 'move-unless-present',
    export: true,
    erase: 'delete',
  },
  { table: 'groupMembers', column: 'memberId', merge: 'move-unless-present', export: true, erase: 'delete' },
  { table: 'assignments', column: 'memberId', merge: 'move-unless-present', export: true, erase: 'delete' },
  { table: 'managedAccountOrigins', column: 'memberId', merge: 'discard', export: false, erase: 'delete' },
];
