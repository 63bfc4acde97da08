import { db, isAnyOf } from '#server/platform/db/index.ts';
import type { Erasure } from '#server/platform/erasure.ts';
import type { MemberData } from '#server/platform/member-data.ts';
import { sql } from 'kysely';
import { schoolUrl } from '#shared/schools/urls.ts';
import { adminsOf, placeOf } from './teachers/records.ts';

const exportedVerification = (memberId: number): Promise<object[]> =>
  db()
    .selectFrom('verifications')
    .select(['subjects', 'submittedAt', 'isDeclined', 'note'])
    .where('memberId', '=', memberId)
    .execute();

export const memberData: MemberData[] = [
  { table: 'departments', column: 'headId', merge: 'move', export: true, erase: 'detach' },
  {
    table: 'schoolTeachers',
    column: 'memberId',
    merge: 'move-unless-present',
    export: true,
    erase: 'delete',
  },
  {
    table: 'verifications',
    column: 'memberId',
    merge: 'move-unless-present',
    export: true,
    exportRows: exportedVerification,
    erase: 'delete',
  },
  {
    table: 'licenceRequests',
    column: 'memberId',
    merge: 'move',
    export: true,
    exportRows: (memberId) =>
      db()
        .selectFrom('licenceRequests')
        .select(['kind', 'email', 'message', 'createdAt'])
        .where('memberId', '=', memberId)
        .execute(),
    erase: 'delete',
  },
  {
    table: 'schoolStudents',
    column: 'memberId',
    merge: 'move-unless-present',
    export: true,
    exportRows: (memberId) =>
      db()
        .selectFrom('schoolStudents')
        .select(['schoolId', 'firstName', 'surname', 'email', 'studentId', 'listedYear', 'state', 'hasSeat'])
        .where('memberId', '=', memberId)
        .execute(),
    erase: 'delete',
  },
  { table: 'rollImports', column: 'actorId', merge: 'move', export: false, erase: 'delete' },
  { table: 'importedClasses', column: 'caretakerId', merge: 'move', export: false, erase: 'detach' },
];

export const erasure: Erasure = {
  async obstacles(memberId) {
    const place = await placeOf(memberId);
    if (!place?.isAdmin || (await adminsOf(place.schoolId)).length > 1) return [];
    return [
      {
        reason: `You are the only admin of ${place.schoolName}.`,
        link: { label: 'Make another teacher an admin', url: schoolUrl('teachers') },
      },
    ];
  },

  async forget({ confirmedEmails: emails }) {
    await db()
      .deleteFrom('schoolTeachers')
      .where('memberId', 'is', null)
      .where(isAnyOf('email', emails))
      .execute();
    await db()
      .deleteFrom('schoolStudents')
      .where('memberId', 'is', null)
      .where(isAnyOf('email', emails))
      .execute();
    await db()
      .deleteFrom('licenceRequests')
      .where(isAnyOf(sql`lower(email)`, emails))
      .execute();
  },
};
