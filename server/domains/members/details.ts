import { db } from '#server/platform/db/index.ts';
import type { MemberDetails } from '#shared/members/api.ts';
import { addressesOf } from './addresses.ts';

export async function memberDetails(
  memberId: number,
): Promise<Omit<MemberDetails, 'hasPremiumAccess' | 'sponsoredByAUT' | 'licenceOffer'>> {
  const { flags, passwordHash, ...member } = await db()
    .selectFrom('members')
    .select([
      'id',
      'firstName',
      'middleName',
      'lastName',
      'username',
      'flags',
      'primaryRole',
      'isManaged',
      'isStaff',
      'passwordHash',
      'curriculum',
      'currentYear',
      'dataSharing',
      'classMail',
      'progressMail',
    ])
    .where('id', '=', memberId)
    .executeTakeFirstOrThrow();
  const list = await addressesOf(memberId);
  const primary = list.find((address) => address.isPrimary);
  return {
    ...member,
    loggedIn: true,
    hasPassword: passwordHash !== null,
    email: primary?.email ?? null,
    contactEmail: primary?.email ?? null,
    emails: { list, primaryContactId: primary?.id ?? null },
    flags: Object.fromEntries(Object.entries(flags).map(([name, value]) => [name, value === true])),
  };
}
