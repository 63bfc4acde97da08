import { type Expression, sql, type SqlBool } from 'kysely';
import { classesOf, taughtClassrooms } from '#server/domains/classrooms/index.ts';
import { addressesOf } from '#server/domains/members/index.ts';
import { audit } from '#server/platform/audit.ts';
import { db, isAnyOf, isoText } from '#server/platform/db/index.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { fold } from '#shared/kit/text.ts';
import { roleNames } from '#shared/members/roles.ts';
import type { MemberCard } from '#shared/staff/api.ts';
import type { MemberRecord } from '#templates/staff/member-pages.tsx';

/** Those whose name, username or any email holds every word, blind to case and macrons. */
export async function findMembers(search: string, within?: number[]): Promise<MemberCard[]> {
  const words = fold(search).split(' ').filter(Boolean).slice(0, 6);
  if (words.length === 0) return [];
  const names = sql`lower(translate(concat_ws(' ', first_name, last_name, username), 'āēīōūĀĒĪŌŪéèüöñ’', 'aeiouaeioueeuon'''))`;
  const matches = words.map(
    (word) => sql<boolean>`(strpos(${names}, ${word}) > 0
      or id in (select member_id from member_emails where strpos(lower(email), ${word}) > 0))`,
  );
  return cardsWhere(sql`${sql.join([...matches, ...(within ? [isAnyOf('id', within)] : [])], sql` and `)}`);
}

export function memberCards(ids: number[]): Promise<MemberCard[]> {
  return cardsWhere(isAnyOf('id', ids));
}

/** Looking is itself audited, since most members are minors. */
export async function memberRecord(actorId: number, memberId: number): Promise<MemberRecord> {
  const card = orNotFound((await memberCards([memberId]))[0]);
  await audit('account.viewed-by-staff', { actorId, memberId });
  const roles = await db()
    .selectFrom('memberRoles')
    .select('role')
    .where('memberId', '=', memberId)
    .execute();
  const school = await db()
    .selectFrom('teachers')
    .innerJoin('schools', 'schools.id', 'schoolId')
    .select(['name', 'verifiedAt'])
    .where('memberId', '=', memberId)
    .executeTakeFirst();
  return {
    card,
    isSelf: actorId === memberId,
    roles: roles.map(({ role }) => roleNames[role]),
    school,
    addresses: await addressesOf(memberId),
    attended: await classesOf(memberId),
    taught: await taughtClassrooms(memberId),
    grants: await db()
      .selectFrom('grants')
      .selectAll()
      .where('memberId', '=', memberId)
      .orderBy('id', 'desc')
      .limit(20)
      .execute(),
    trail: await auditTrailOf(memberId),
  };
}

async function cardsWhere(condition: Expression<SqlBool>): Promise<MemberCard[]> {
  const rows = await db()
    .selectFrom('members')
    .select(['id', 'firstName', 'lastName', 'primaryRole', 'isManaged', 'isStaff', 'suspendedAt'])
    .select([
      isoText('createdAt').as('createdAt'),
      sql<string>`coalesce(case when is_managed then username end,
        (select email from member_emails where member_id = members.id and is_primary), username, '')`.as(
        'login',
      ),
    ])
    .where(condition)
    .orderBy('lastName')
    .orderBy('firstName')
    .orderBy('id')
    .limit(30)
    .execute();
  return rows.map(({ id, login, createdAt, ...member }) => ({
    id,
    login,
    createdAt,
    name: `${member.firstName} ${member.lastName}`,
    kind: member.isStaff
      ? 'Staff'
      : `${roleNames[member.primaryRole]}${member.isManaged ? ', managed by a school' : ''}`,
    isSuspended: member.suspendedAt !== null,
  }));
}

function auditTrailOf(memberId: number): Promise<MemberRecord['trail']> {
  const nameOf = (column: string): ReturnType<typeof sql<string | null>> =>
    sql`(select first_name || ' ' || last_name from members where id = ${sql.ref(column)})`;
  return db()
    .selectFrom('auditEntries')
    .select(['id', 'action', 'createdAt', nameOf('actorId').as('actor')])
    .select([
      sql<string | null>`case when member_id <> ${memberId} then ${nameOf('memberId')} end`.as('subject'),
      sql<string | null>`coalesce(details ->> 'reason',
        (select name from classrooms where id::text = details ->> 'classroomId'))`.as('about'),
    ])
    .where((row) => row.or([row('memberId', '=', memberId), row('actorId', '=', memberId)]))
    .orderBy('id', 'desc')
    .limit(100)
    .execute();
}
